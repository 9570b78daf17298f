/** The browser's part. It lives in a string because the build copies no assets. */
export const script = String.raw`
const thread = document.querySelector("#thread");
const picker = document.querySelector("[data-upload]");
const text = document.querySelector("#raw");
const form = text?.form;
const shown = new Map([...(thread?.children ?? [])].map((element) => [element.id, element.outerHTML]));

// Only what changed is replaced, so open details and selected text stay as they are.
function update(markup) {
  const fresh = document.createElement("template");
  fresh.innerHTML = markup;
  const current = new Map([...thread.children].map((element) => [element.id, element]));
  let previous = null;
  for (const element of [...fresh.content.children]) {
    const old = current.get(element.id);
    current.delete(element.id);
    if (old && shown.get(element.id) === element.outerHTML) {
      previous = old;
      continue;
    }
    shown.set(element.id, element.outerHTML);
    if (old) old.replaceWith(element);
    else previous.after(element);
    if (!old && !document.activeElement.matches("textarea")) element.scrollIntoView({ block: "nearest" });
    previous = element;
  }
  for (const gone of current.values()) gone.remove();
}

async function poll() {
  const offline = document.querySelector("#offline");
  try {
    const response = await fetch(thread.dataset.live);
    if (response.status === 404) return location.reload();
    if (response.ok) update(await response.text());
    offline.hidden = response.ok;
  } catch {
    offline.hidden = false;
  }
  setTimeout(poll, 700);
}

let uploads = 0;
let isWaitingToPost = false;

async function attach(files) {
  const failed = document.querySelector("#attach-failed");
  const attaching = document.querySelector("#attaching");
  failed.hidden = true;
  attaching.hidden = false;
  uploads += 1;
  for (const file of files) {
    const response = await fetch(picker.dataset.upload + "&filename=" + encodeURIComponent(file.name), {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: file,
    }).catch(() => null);
    const markdown = response?.ok && (await response.text());
    if (markdown) text.value += (text.value ? "\n\n" : "") + markdown;
    else failed.hidden = false;
  }
  picker.value = "";
  noteChange();
  uploads -= 1;
  if (uploads > 0) return;
  attaching.hidden = true;
  if (isWaitingToPost && failed.hidden) form.requestSubmit();
  isWaitingToPost = false;
}

// The Reply link under a post loads the page again, so the draft is kept for this tab.
const draftKey = form && new URL(form.action).pathname;

function noteChange() {
  text.setCustomValidity(text.value.length > Number(text.dataset.max) ? text.dataset.tooLong : "");
  sessionStorage.setItem(draftKey, text.value);
}

function post(event) {
  isWaitingToPost = uploads > 0;
  if (isWaitingToPost) event.preventDefault();
  else sessionStorage.removeItem(draftKey);
}

// A screenshot is usually pasted, or dropped on the text.
function attachTransferred(event) {
  const files = [...(event.clipboardData ?? event.dataTransfer).files];
  if (files.length === 0) return;
  event.preventDefault();
  attach(files);
}

if (thread) poll();
if (text && !text.value) {
  text.value = sessionStorage.getItem(draftKey) ?? "";
  noteChange();
}
text?.addEventListener("input", noteChange);
form?.addEventListener("submit", post);
picker?.addEventListener("change", () => attach([...picker.files]));
text?.addEventListener("paste", attachTransferred);
text?.addEventListener("drop", attachTransferred);
`;
