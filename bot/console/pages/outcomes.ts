import { CASE_RESULTS, type CaseLog, type CaseResult, type OutcomeCount } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Html, html } from "../view/html.ts";
import { card, causeChoices, causeLink, select, table, withQuery } from "../view/parts.ts";

type Totals = Partial<Record<CaseResult, number>>;

export async function outcomesPage(view: View, store: CaseLog): Promise<Html> {
  const { say, query } = view;
  const all = await store.countOutcomes();
  const heading = html`<h1>${say.pages.outcomes}</h1><p class="hint">${say.outcomes.hint}</p>`;
  if (all.length === 0) return html`${heading}<section class="card"><p>${say.outcomes.empty}</p></section>`;

  const chosen = query.get("cause") ?? "";
  const byCause = addUp(all, "cause");
  const byWeek = addUp(chosen ? all.filter(({ cause }) => cause === chosen) : all, "week");
  const choices = { "": say.cases.all, ...causeChoices(view, [...byCause.keys(), chosen]) };
  const labels = CASE_RESULTS.map((outcome) => say.outcomes.columns[outcome]);
  const overall = sum([...byWeek.values()]);
  const weekRows = [...byWeek]
    .sort(([a], [b]) => b.localeCompare(a))
    .map(([week, totals]) => [week, ...toFigures(totals)]);
  const causeRows = [...byCause]
    .filter(([cause]) => !chosen || cause === chosen)
    .sort(([, a], [, b]) => (b.answered ?? 0) - (a.answered ?? 0))
    .map(([cause, totals]) => [cause ? causeLink(view, cause) : say.outcomes.noCause, ...toFigures(totals)]);

  const otherFixes =
    Boolean(overall["solved-otherwise"]) &&
    html`<p><a href="${withQuery("/console/cases", { label: "solved-otherwise", cause: chosen })}">${say.outcomes.otherFixes}</a></p>`;

  return html`${heading}
<form class="pick" action="/console/outcomes">
  ${select(say.cases.filters.cause, "cause", choices, chosen)}<button>${say.cases.filter}</button>
</form>
<section class="totals">${toFigures(overall).map((figure, at) => html`<div class="card"><b>${figure}</b>${labels[at]}</div>`)}</section>
${otherFixes}
${card("weeks", say.outcomes.byWeek, table([say.outcomes.week, ...labels], weekRows, "figures"))}
${card("causes", say.outcomes.byCause, table([say.cases.filters.cause, ...labels], causeRows, "figures"))}`;
}

function addUp(counts: readonly OutcomeCount[], by: "week" | "cause"): Map<string, Totals> {
  const groups = new Map<string, Totals>();
  for (const { [by]: group, outcome, count } of counts) {
    let totals = groups.get(group);
    if (!totals) {
      totals = {};
      groups.set(group, totals);
    }
    totals[outcome] = (totals[outcome] ?? 0) + count;
  }
  return groups;
}

function sum(groups: readonly Totals[]): Totals {
  const addAll = (outcome: CaseResult): number => groups.reduce((total, group) => total + (group[outcome] ?? 0), 0);
  return Object.fromEntries(CASE_RESULTS.map((outcome) => [outcome, addAll(outcome)]));
}

/** Replies are shown as the mean for a solved case. */
function toFigures(totals: Totals): (number | string)[] {
  const { solved = 0, replies = 0 } = totals;
  const meanReplies = solved > 0 ? (replies / solved).toFixed(1) : "–";
  return CASE_RESULTS.map((outcome) => (outcome === "replies" ? meanReplies : (totals[outcome] ?? 0)));
}
