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
  const choices = { "": say.cases.all, ...causeChoices(view, [...all.map(({ cause }) => cause), chosen]) };
  const counts = all.filter(({ cause }) => !chosen || cause === chosen);
  const labels = CASE_RESULTS.map((outcome) => say.outcomes.columns[outcome]);
  const overall = toFigures(addUp(counts, () => "all").get("all") ?? {});
  const weekRows = [...addUp(counts, ({ week }) => week)]
    .sort(([a], [b]) => b.localeCompare(a))
    .map(([week, totals]) => [week, ...toFigures(totals)]);
  const causeRows = [...addUp(counts, ({ cause }) => cause)]
    .sort(([, a], [, b]) => (b.answered ?? 0) - (a.answered ?? 0))
    .map(([cause, totals]) => [cause ? causeLink(view, cause) : say.outcomes.noCause, ...toFigures(totals)]);

  const otherFixes =
    counts.some(({ outcome }) => outcome === "solved-otherwise") &&
    html`<p><a href="${withQuery("/console/cases", { label: "solved-otherwise", cause: chosen })}">${say.outcomes.otherFixes}</a></p>`;

  return html`${heading}
<form class="pick" action="/console/outcomes">
  ${select(say.cases.filters.cause, "cause", choices, chosen)}<button>${say.cases.filter}</button>
</form>
<section class="totals">${overall.map((figure, at) => html`<div class="card"><b>${figure}</b>${labels[at]}</div>`)}</section>
${otherFixes}
${card("weeks", say.outcomes.byWeek, table([say.outcomes.week, ...labels], weekRows, "figures"))}
${card("causes", say.outcomes.byCause, table([say.cases.filters.cause, ...labels], causeRows, "figures"))}`;
}

function addUp(counts: readonly OutcomeCount[], groupOf: (count: OutcomeCount) => string): Map<string, Totals> {
  const groups = new Map<string, Totals>();
  for (const added of counts) {
    const totals = groups.get(groupOf(added)) ?? {};
    totals[added.outcome] = (totals[added.outcome] ?? 0) + added.count;
    groups.set(groupOf(added), totals);
  }
  return groups;
}

/** Replies are shown as the mean for a solved case. */
function toFigures(totals: Totals): (number | string)[] {
  const { solved = 0, replies = 0 } = totals;
  const meanReplies = solved > 0 ? (replies / solved).toFixed(1) : "–";
  return CASE_RESULTS.map((outcome) => (outcome === "replies" ? meanReplies : (totals[outcome] ?? 0)));
}
