import { z } from "zod";
import { isAbandoned, type LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import {
  actionButton,
  badge,
  causeChoices,
  causeLink,
  posterText,
  renderReply,
  select,
  table,
  timeAgo,
  withQuery,
} from "../view/parts.ts";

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
  const cases = all.filter((one) => passes(view, one, filter));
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

function passes(view: View, one: LoggedCase, { verdict, outcome, cause, search }: Filter): boolean {
  const verdicts = [one.verdict, standingOf(view, one), one.feedback.length > 0 && "wrong", isToDo(one) && "to-do"];
  return (
    (!verdict || verdicts.includes(verdict)) &&
    (!outcome || one.delivery === outcome) &&
    (!cause || listCauses(one).includes(cause)) &&
    (!search || `${posterText(view, one.title)}\n${one.author}`.toLowerCase().includes(search.toLowerCase()))
  );
}

function drawFilter(view: View, all: readonly LoggedCase[], filter: Filter): Html {
  const { say } = view;
  const choose = (name: "verdict" | "outcome" | "cause", choices: Readonly<Record<string, string>>): Html =>
    select(say.cases.filters[name], name, { "": say.cases.all, ...choices }, filter[name]);
  const { whispered: _, ...outcomes } = say.deliveries;
  return html`<form class="filter" action="/console/cases">
  ${choose("verdict", say.verdicts)}${choose("outcome", outcomes)}
  ${choose("cause", causeChoices(view, [...all.flatMap(listCauses), filter.cause]))}
  <label>${say.cases.filters.search}<input type="search" name="search" value="${filter.search}"></label>
  <button>${say.cases.filter}</button>
</form>`;
}

export function caseTable(view: View, cases: readonly LoggedCase[]): Html {
  const { say, url } = view;
  const rows = cases.map((one) => [
    drawTopic(view, one),
    drawVerdict(view, one),
    badge(say.deliveries, one.mode === "whisper" && one.delivery === "posted" ? "whispered" : one.delivery),
    html`<div class="buttons">${approveButton(view, one)}
${actionButton(view, "/console/reanalyze", { topic: one.topicId, back: url }, say.cases.reanalyse)}</div>`,
  ]);
  return table(say.cases.columns, rows, "cases");
}

export function drawTopic(view: View, one: LoggedCase): Content {
  const { say, forum } = view;
  const summary = one.delivery === "dry-run" ? say.cases.wouldHaveSaid : say.cases.reply;
  return html`<a href="${forum.links.topic(one.topicId, one.postNumber)}">${posterText(view, one.title)}</a>
<div class="hint">${one.author && `${one.author} · `}${timeAgo(view, one.at)}</div>
${one.feedback.map(({ by, note }) => html`<p class="feedback">${say.cases.calledWrong(by, posterText(view, note))}</p>`)}
${one.reply && html`<details><summary>${summary}</summary>${renderReply(view, one.reply)}</details>`}`;
}

export function drawVerdict(view: View, one: LoggedCase): Content {
  const { say } = view;
  const first = one.verdict === "diagnosed" ? one.findings[0] : undefined;
  const standing = standingOf(view, one);
  const [cause] = listCauses(one);
  return html`${standing && badge(say.verdicts, standing)}
${first ? badge(say.confidences, first.confidence) : !standing && badge(say.verdicts, one.verdict)}
${one.feedback.length > 0 && badge(say.verdicts, "wrong")}
${cause && html`<div class="cause">${causeLink(view, cause)}</div>`}`;
}

/** Sends what the bot held back: a dry-run answer, or one to a post that it was unsure of. */
export function approveButton(view: View, one: LoggedCase): Content {
  const { say, url } = view;
  const label = one.delivery === "dry-run" && one.reply ? say.cases.approve : one.review && say.cases.answer;
  return (
    label && actionButton(view, "/console/approve", { topic: one.topicId, case: one.case, back: url }, label, true)
  );
}

function standingOf({ now }: View, one: LoggedCase): string | null {
  if (one.state === "solved" || one.state === "handed-over") return one.state;
  if (one.review) return "unsure";
  return one.mode !== "dry-run" && isAbandoned(one, now) ? "abandoned" : null;
}

/** The diagnosis that the case has or last had, then any that was marked wrong. */
export function listCauses({ verdict, findings, cause, feedback }: LoggedCase): string[] {
  const given = (verdict === "diagnosed" && findings[0]?.id) || cause;
  return [...(given ? [given] : []), ...feedback.flatMap((one) => one.findings.slice(0, 1))];
}

/** With no other diagnosis given since. */
export function isMarkedWrong({ verdict, findings: [first], feedback }: LoggedCase): boolean {
  return feedback.some(({ findings }) => verdict !== "diagnosed" || findings.includes(first?.id ?? ""));
}

/** A case from which the knowledge could learn. */
export function isToDo(one: LoggedCase): boolean {
  return isMarkedWrong(one) || (one.verdict === "needs-evidence" && !one.cause);
}
