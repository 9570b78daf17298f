import { z } from "zod";
import type { LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, renderReply, table, timeAgo, withQuery } from "../view/parts.ts";

const PAGE_SIZE = 25;

const word = z.string().trim().catch("");
export const filterSchema = z.object({
  verdict: word,
  outcome: word,
  cause: word,
  search: word,
  page: z.coerce.number().int().positive().catch(1),
});

type Filter = z.output<typeof filterSchema>;

export function casesPage(view: View, all: readonly LoggedCase[], filter: Filter): Html {
  const { say } = view;
  const cases = all.filter((one) => passes(one, filter));
  const pages = Math.ceil(cases.length / PAGE_SIZE);
  const page = Math.min(filter.page, pages);
  const turn = (to: number, label: string): Html => html`<a href="${withQuery(view.url, { page: to })}">${label}</a>`;
  const list = html`${caseTable(view, cases.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))}
<p class="row"><span class="hint">${say.cases.count(cases.length, page, pages)}</span>
${page > 1 && turn(page - 1, say.cases.newer)} ${page < pages && turn(page + 1, say.cases.older)}</p>`;
  return html`<h1>${say.cases.heading}</h1>
${drawFilter(view, all, filter)}
<section class="card">${cases.length > 0 ? list : html`<p>${all.length > 0 ? say.cases.noMatch : say.cases.empty}</p>`}</section>`;
}

function passes(one: LoggedCase, { verdict, outcome, cause, search }: Filter): boolean {
  const verdicts = [one.verdict, one.feedback.length > 0 && "wrong", isToDo(one) && "to-do"];
  return (
    (!verdict || verdicts.includes(verdict)) &&
    (!outcome || one.delivery === outcome) &&
    (!cause || listCauses(one).includes(cause)) &&
    `${one.title}\n${one.author}`.toLowerCase().includes(search.toLowerCase())
  );
}

/** The diagnosis that the case has, and any that it had and was called wrong. */
function listCauses({ verdict, findings, feedback }: LoggedCase): string[] {
  const given = verdict === "diagnosed" ? findings.slice(0, 1).map(({ id }) => id) : [];
  return [...given, ...feedback.flatMap((one) => one.findings.slice(0, 1))];
}

function drawFilter({ say }: View, all: readonly LoggedCase[], filter: Filter): Html {
  const select = (name: "verdict" | "outcome" | "cause", choices: Readonly<Record<string, string>>): Html => {
    const options = Object.entries({ "": say.cases.all, ...choices }).map(
      ([value, label]) => html`<option value="${value}" ${value === filter[name] && "selected"}>${label}</option>`,
    );
    return html`<label>${say.cases.filters[name]}<select name="${name}">${options}</select></label>`;
  };
  const causes = [...new Set([...all.flatMap(listCauses), filter.cause])].filter(Boolean).sort();
  const { whispered: _, ...outcomes } = say.deliveries;
  return html`<form class="filter" action="/console/cases">
  ${select("verdict", say.verdicts)}${select("outcome", outcomes)}
  ${select("cause", Object.fromEntries(causes.map((id) => [id, id])))}
  <label>${say.cases.filters.search}<input type="search" name="search" value="${filter.search}"></label>
  <button>${say.cases.filter}</button>
</form>`;
}

export function caseTable(view: View, cases: readonly LoggedCase[]): Html {
  const { say } = view;
  const rows = cases.map((one) => [
    drawTopic(view, one),
    drawVerdict(view, one),
    badge(say.deliveries, one.mode === "whisper" && one.delivery === "posted" ? "whispered" : one.delivery),
    actionButton(view, "/console/reanalyze", { topic: one.topicId, back: view.url }, say.cases.reanalyse),
  ]);
  return table(say.cases.columns, rows, "cases");
}

/** Left undiagnosed, or marked wrong with no other diagnosis given since. */
export function isToDo({ verdict, findings: [first], feedback }: LoggedCase): boolean {
  if (verdict !== "diagnosed") return verdict === "needs-evidence" || feedback.length > 0;
  return feedback.some(({ findings }) => findings.includes(first?.id ?? ""));
}

function drawTopic(view: View, one: LoggedCase): Content {
  const { say, forum } = view;
  const summary = one.delivery === "dry-run" ? say.cases.wouldHaveSaid : say.cases.reply;
  return html`<a href="${forum.links.topic(one.topicId, one.postNumber)}">${one.title}</a>
<div class="hint">${one.author} · ${timeAgo(view, one.at)}</div>
${one.feedback.map(({ by, note }) => html`<p class="feedback">${say.cases.calledWrong(by, note)}</p>`)}
${one.reply && html`<details><summary>${summary}</summary>${renderReply(one.reply)}</details>`}`;
}

function drawVerdict({ say }: View, { verdict, findings: [first], feedback }: LoggedCase): Content {
  const isDiagnosed = verdict === "diagnosed" && first;
  return html`${isDiagnosed ? badge(say.confidences, first.confidence) : badge(say.verdicts, verdict)}
${feedback.length > 0 && badge(say.verdicts, "wrong", "bad")}
${isDiagnosed && html`<div><code>${first.id}</code></div>`}`;
}
