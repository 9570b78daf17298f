import { MAX_POST_LENGTH } from "./forms.ts";
import { type Html, html } from "./html.ts";
import { link, roles, type Visit } from "./visit.ts";

/** `path` is where the role and language links lead. */
export function layout(visit: Visit, path: string, title: string, content: Html): Html {
  const { site, say, user, language } = visit;
  const [lang, label] = language === "zh" ? ["en", "English"] : ["zh", "中文"];
  const roleLinks = roles.map(
    (as) => html`<a href="${link(visit, path, { as })}" aria-current="${String(as === user.username)}">${say[as]}</a>`,
  );
  return html`<!doctype html>
<html lang="${language === "zh" ? "zh-CN" : "en"}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · podmedic</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="${site.basePath}/page/style.css">
  <script type="module" src="${site.basePath}/page/script.js"></script>
</head>
<body>
  <header class="top">
    <a class="brand" href="${link(visit, "/")}">podmedic <span>${say.name}</span></a>
    <nav aria-label="${say.playAs}"><span>${say.playAs}</span>${roleLinks}</nav>
    <a lang="${lang}" href="${link(visit, path, { lang })}">${label}</a>
  </header>
  <main>${content}</main>
</body>
</html>`;
}

export function badges(visit: Visit, flags: Partial<Record<keyof Visit["say"], boolean>>): Html[] {
  return Object.entries(visit.say)
    .filter(([name]) => flags[name as keyof typeof flags])
    .map(([name, phrase]) => html` <span class="badge ${name}">${phrase}</span>`);
}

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
  // A browser drops a line break right after <textarea>. One is added, so that the text keeps its own.
  return html`<form id="composer" class="card" method="post" action="${action}">
  <h2>${heading}</h2>
  ${above}
  <label for="raw">${say.text}</label>
  <textarea id="raw" name="raw" rows="9" data-max="${MAX_POST_LENGTH}" data-too-long="${say.tooLong}" required>\n${raw}</textarea>
  <footer>
    <button class="primary">${submit}</button>
    <label class="attach">${say.attach}<input type="file" multiple data-upload="${link(visit, "/page/uploads")}"></label>
    ${beside}
  </footer>
  <p id="attaching" class="quiet" role="status" hidden>${say.attaching}</p>
  <p id="attach-failed" class="warning" role="alert" hidden>${say.attachFailed}</p>
</form>`;
}
