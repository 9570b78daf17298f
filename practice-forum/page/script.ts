/** The browser's part. It lives in a string because the build copies no assets. */
export const script = String.raw`
const thread = document.querySelector("#thread");
const picker = document.querySelector("[data-upload]");
const text = document.querySelector("#raw");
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

async function attach(files) {
  const failed = document.querySelector("#attach-failed");
  failed.hidden = true;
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
}

// A screenshot is usually pasted, or dropped on the text.
function attachTransferred(event) {
  const files = [...(event.clipboardData ?? event.dataTransfer).files];
  if (files.length === 0) return;
  event.preventDefault();
  attach(files);
}

if (thread) poll();
picker?.addEventListener("change", () => attach([...picker.files]));
text?.addEventListener("paste", attachTransferred);
text?.addEventListener("drop", attachTransferred);
`;
