import MarkdownIt from "markdown-it";
import xss from "xss";
import { escapeRegExp, inLanguage, type Text } from "../../knowledge/index.ts";
import { safeText } from "../../reply/index.ts";
import type { View } from "../types.ts";
import { type Content, Html, html } from "./html.ts";

type Tone = "good" | "fair" | "bad" | "plain";

// Images are off, because they would be loaded from other sites.
const markdown = new MarkdownIt({ breaks: true, html: true }).disable("image");
const plainMarkdown = new MarkdownIt().disable("image");
// Any other tag is shown as text.
const TAGS = "p br hr strong em code pre blockquote ul li small sub details summary".split(" ");
const whiteList = { ...Object.fromEntries(TAGS.map((tag) => [tag, []])), a: ["href"], ol: ["start"] };
const sanitise = (markup: string): Html => new Html(xss(markup, { whiteList }));

const TONES: Readonly<Record<string, Tone>> = {
  diagnosed: "good",
  confirmed: "good",
  solved: "good",
  "needs-evidence": "fair",
  likely: "fair",
  waiting: "fair",
  held: "fair",
  unsent: "fair",
  outdated: "fair",
  unsure: "fair",
  "handed-over": "fair",
  failed: "bad",
  wrong: "bad",
  discard: "bad",
};

const RELATIVE_TIMES = { en: new Intl.RelativeTimeFormat("en"), zh: new Intl.RelativeTimeFormat("zh") };
const UNITS = [
  ["year", 365 * 86_400_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

/** A reply as a forum would show it. */
export function renderReply({ forum }: View, reply: string): Html {
  const [open = "", close = ""] = forum.dialect.small("\n").split("\n");
  // CommonMark has neither the forum's small print nor its folds.
  const folded = reply
    .replace(new RegExp(`^${escapeRegExp(open)}(.*)${escapeRegExp(close)}$`, "gm"), "<small>$1</small>")
    .replace(/^\[details="(.*)"\]$/gm, "<details><summary>$1</summary>\n")
    .replace(/^\[\/details\]$/gm, "\n</details>\n")
    .replace(/^>!/gm, ">");
  return html`<div class="reply">${sanitise(markdown.render(folded))}</div>`;
}

/** Call it on any text that a poster wrote, which may hold a password. */
export function maskSecrets({ knowledge }: View, text: string): string {
  return safeText(text, knowledge);
}

export function knowledgeText({ language }: View, text: Text): Html {
  return sanitise(plainMarkdown.renderInline(inLanguage(text, language)));
}

/** A cause that has been removed from the knowledge is shown by its id. */
export function causeTitle(view: View, id: string): Html {
  return knowledgeText(view, view.knowledge.causes.get(id)?.title ?? { en: id });
}

export function causeLink(view: View, id: string): Content {
  return view.knowledge.causes.has(id) ? html`<a href="/console/knowledge/${id}">${causeTitle(view, id)}</a>` : id;
}

/** Causes for a `select`: their titles, by id. */
export function causeChoices({ knowledge, language }: View, ids: Iterable<string>): Record<string, string> {
  const titleOf = (id: string): string => inLanguage(knowledge.causes.get(id)?.title ?? { en: id }, language);
  const choices = [...new Set(ids)].filter(Boolean).map((id) => [id, titleOf(id).replaceAll("`", "")] as const);
  return Object.fromEntries(choices.sort(([, a], [, b]) => a.localeCompare(b, language)));
}

export function select(label: string, name: string, choices: Readonly<Record<string, string>>, chosen: string): Html {
  return html`<label>${label}<select name="${name}">${drawOptions(choices, chosen)}</select></label>`;
}

export function drawOptions(choices: Readonly<Record<string, string>>, chosen: string): Html {
  const options = Object.entries(choices).map(
    ([value, text]) => html`<option value="${value}" ${value === chosen && "selected"}>${text}</option>`,
  );
  return html`${options}`;
}

/** The view for one part of a long page. Its buttons and links lead back to that part, and not to the top. */
export function inSection(view: View, id: string): View {
  return { ...view, url: `${view.url}#${id}` };
}

export function card(id: string, heading: Content, body: Content): Html {
  return html`<section class="card" id="${id}"><h2>${heading}</h2>${body}</section>`;
}

/** A card of the Inbox, and the link to it for the top of the page. */
export type Section = { card: Html; link: Html };

export function section(id: string, heading: Content, body: Content): Section {
  return { card: card(id, heading, body), link: html`<a href="#${id}">${heading}</a>` };
}

export function fold(summary: string, body: Content, isOpen = false): Html {
  return html`<details${isOpen && " open"}><summary>${summary}</summary>${body}</details>`;
}

export function notice(view: View, tone: Tone, text: string, detail = ""): Html {
  return html`<div class="notice ${tone}"><span role="status">${text}</span>${logMessage(view, detail)}</div>`;
}

/** The forum's and the workers' own messages are English, so they are folded under a label in the page's language. */
export function logMessage(view: View, message: string): Content {
  const text = html`<pre lang="en">${maskSecrets(view, message)}</pre>`;
  return message && fold(view.say.logMessage, text);
}

/** Shows a stored value, such as a verdict, by its label. A value that has no label is shown as it is. */
export function badge(labels: Readonly<Record<string, string>>, word: string, tone = TONES[word] ?? "plain"): Html {
  return html`<span class="badge ${tone}">${labels[word] ?? word}</span>`;
}

/** A number after a heading. */
export function countBadge(count: number, tone: Tone = "plain"): Html {
  return html` <span class="badge ${tone}">${count}</span>`;
}

export function timeAgo({ say, language, now }: View, at: number): Html {
  const [unit, length] = UNITS.find(([, ms]) => now - at >= ms) ?? UNITS[4];
  const ago = Math.max(0, Math.floor((now - at) / length));
  const words = ago === 0 ? say.justNow : RELATIVE_TIMES[language].format(-ago, unit);
  const stamp = new Date(at).toISOString();
  return html`<time datetime="${stamp}" title="${stamp}">${words}</time>`;
}

export function formToken(view: View): Html {
  return html`<input type="hidden" name="form" value="${view.formToken}">`;
}

export function hiddenFields(fields: Record<string, string | number>): Html[] {
  return Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`);
}

export function actionButton(
  view: View,
  path: string,
  fields: Record<string, string | number>,
  label: string,
  style: "primary" | "" = "",
): Html {
  return html`<form method="post" action="${path}">${formToken(view)}${hiddenFields(fields)}<button class="${style}">${label}</button></form>`;
}

export function table(headings: readonly string[], rows: readonly (readonly Content[])[], kind: string): Html {
  return html`<div class="scroll"><table class="${kind}">
${headings.length > 0 && html`<thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>`}
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell, at) => html`<td data-label="${headings[at]}">${cell}</td>`)}</tr>`)}</tbody>
</table></div>`;
}

export function facts(pairs: readonly (readonly [string, Content])[]): Html {
  return html`<dl>${pairs.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

export function parseUrl(pathAndQuery: string): URL {
  return new URL(pathAndQuery, "http://console");
}

/** The same URL with some parameters changed. An undefined value removes its parameter. */
export function withQuery(url: string, changes: Record<string, string | number | undefined>): string {
  const { pathname, searchParams, hash } = parseUrl(url);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) searchParams.delete(name);
    else searchParams.set(name, String(value));
  }
  return (searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname) + hash;
}
