import MarkdownIt from "markdown-it";
import xss from "xss";
import { inLanguage } from "../../knowledge/index.ts";
import type { View } from "../types.ts";
import { type Content, Html, html } from "./html.ts";

export type Tone = "good" | "fair" | "bad" | "plain";

// An image would be loaded from another site. Any tag that is not listed here is shown as text.
const markdown = new MarkdownIt({ breaks: true, html: true }).disable("image");
const TAGS = "p br hr strong em code pre blockquote ul li small sub details summary".split(" ");
const whiteList = { ...Object.fromEntries(TAGS.map((tag) => [tag, []])), a: ["href"], ol: ["start"] };
const sanitise = (markup: string): Html => new Html(xss(markup, { whiteList }));

const TONES: Readonly<Record<string, Tone>> = {
  ...{ diagnosed: "good", confirmed: "good" },
  ...{ "needs-evidence": "fair", likely: "fair", waiting: "fair", held: "fair" },
  failed: "bad",
};

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

/** A reply as the forum would show it. */
export function renderReply(reply: string): Html {
  return html`<div class="reply">${sanitise(markdown.render(reply))}</div>`;
}

/** Empty for a cause that the knowledge no longer has. */
export function causeTitle({ knowledge, language }: View, id: string): Html {
  return sanitise(markdown.renderInline(inLanguage(knowledge.causes.get(id)?.title ?? {}, language)));
}

/** A stored word in the page's language. One from a later release is shown as it is. */
export function badge(labels: Readonly<Record<string, string>>, word: string, tone = TONES[word] ?? "plain"): Html {
  return html`<span class="badge ${tone}">${labels[word] ?? word}</span>`;
}

export function timeAgo({ language, now }: View, at: number): Html {
  const [unit, length] = UNITS.find(([, ms]) => now - at >= ms) ?? UNITS[3];
  const ago = Math.max(0, Math.floor((now - at) / length));
  const words = new Intl.RelativeTimeFormat(language, { numeric: ago === 0 ? "auto" : "always" }).format(-ago, unit);
  const stamp = new Date(at).toISOString();
  return html`<time datetime="${stamp}" title="${stamp}">${words}</time>`;
}

export function formToken(view: View): Html {
  return html`<input type="hidden" name="form" value="${view.formToken}">`;
}

export function actionButton(view: View, path: string, fields: Record<string, string | number>, label: string): Html {
  const inputs = Object.entries(fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<form method="post" action="${path}">${formToken(view)}${inputs}<button>${label}</button></form>`;
}

export function table(headings: readonly string[], rows: readonly (readonly Content[])[], kind: string): Html {
  return html`<div class="scroll"><table class="${kind}">
<thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
</table></div>`;
}

export function facts(pairs: readonly (readonly [string, Content])[]): Html {
  return html`<dl>${pairs.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** The same page with other parameters. An undefined one is taken out. */
export function withQuery(url: string, changes: Record<string, string | number | undefined>): string {
  const { pathname, searchParams } = new URL(url, "http://console");
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) searchParams.delete(name);
    else searchParams.set(name, String(value));
  }
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname;
}
