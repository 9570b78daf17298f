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
