import { type Html, html } from "./html.ts";
import { link, type Visit } from "./visit.ts";

interface Composer {
  heading: string;
  action: string;
  submit: string;
  raw: string;
  above?: Html;
  beside?: Html;
}

export function composer(visit: Visit, { heading, action, submit, raw, above, beside }: Composer): Html {
  const { say } = visit;
  // A browser drops one line break after <textarea>, so the text's own first one survives.
  return html`<form id="composer" class="card" method="post" action="${action}">
  <h2>${heading}</h2>
  ${above}
  <label for="raw">${say.text}</label>
  <textarea id="raw" name="raw" rows="9" maxlength="32000" required>\n${raw}</textarea>
  <footer>
    <button class="primary">${submit}</button>
    <label class="attach">${say.attach}<input type="file" data-upload="${link(visit, "/page/uploads")}"></label>
    ${beside}
  </footer>
  <p id="attach-failed" class="warning" role="alert" hidden>${say.attachFailed}</p>
</form>`;
}
