import type { FastifyReply } from "fastify";
import { isFatal } from "../../knowledge/load/index.ts";
import type { Phrases } from "../phrases/en.ts";
import type { View } from "../types.ts";
import { type Html, html } from "./html.ts";
import { formToken, notice, withQuery } from "./parts.ts";

export type PageName = keyof Phrases["pages"];
export type Render = (
  reply: FastifyReply,
  page: PageName,
  draw: (view: View) => Html | Promise<Html>,
) => Promise<FastifyReply>;

const TABS = ["inbox", "cases", "outcomes", "try", "knowledge", "status"] as const;

export function layout(view: View, page: PageName, content: Html): Html {
  const { say, language, outage } = view;
  const isSignedIn = view.formToken !== null;
  const tabs = TABS.map(
    (tab) => html`<a href="/console/${tab}" aria-current="${tab === page ? "page" : "false"}">${say.pages[tab]}</a>`,
  );
  const signOut = html`<form method="post" action="/console/sign-out">
    ${formToken(view)}<button class="link">${say.signIn.out}</button></form>`;
  const isRefused = isSignedIn && page !== "status" && view.problems.some(isFatal);
  return html`<!doctype html>
<html lang="${language === "zh" ? "zh-CN" : "en"}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${say.pages[page]} · podmedic</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/console/style.css">
</head>
<body>
  <header>
    <a class="brand" href="/console">podmedic</a>
    ${isSignedIn && html`<nav>${tabs}</nav>`}
    <div class="aside">${page !== "refused" && languageSwitch(view, page)}${isSignedIn && signOut}</div>
  </header>
  <main>
    ${outage && html`<div id="outage">${notice(view, "bad", say.outages[outage.of], "error" in outage ? outage.error : "")}</div>`}
    ${isRefused && html`<p class="notice bad">${say.status.refused} <a href="/console/status">${say.status.why}</a></p>`}
    ${content}
  </main>
</body>
</html>`;
}

function languageSwitch({ language, url }: View, page: PageName): Html {
  const [other, label] = language === "zh" ? ["en", "English"] : ["zh", "中文"];
  const target = withQuery(url, { lang: other });
  // On the Try page it sends the form again, so that the pasted post is not lost.
  return page === "try"
    ? html`<button class="link" lang="${other}" form="try" formaction="${target}" formnovalidate>${label}</button>`
    : html`<a lang="${other}" href="${target}">${label}</a>`;
}
