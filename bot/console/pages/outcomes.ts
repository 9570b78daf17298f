import type { CaseResult, OutcomeCount } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { causeChoices, causeLink, select, table } from "../view/parts.ts";

const COUNTED = ["answered", "solved", "handed-over", "wrong", "abandoned"] as const;

/** `cause` narrows the page to one cause, unless it is empty. */
export function outcomesPage(view: View, all: readonly OutcomeCount[], cause: string): Html {
  const { say } = view;
  const heading = html`<h1>${say.pages.outcomes}</h1><p class="hint">${say.outcomes.hint}</p>`;
  if (all.length === 0) return html`${heading}<section class="card"><p>${say.outcomes.empty}</p></section>`;

  const counts = all.filter((count) => !cause || count.cause === cause);
  const labels = [...COUNTED.map((outcome) => say.outcomes.columns[outcome]), say.outcomes.columns.replies];
  const groups = (by: "week" | "cause"): [string, OutcomeCount[]][] =>
    [...new Set(counts.map((count) => count[by]))].map((key) => [key, counts.filter((count) => count[by] === key)]);
  const weeks = groups("week").sort(([a], [b]) => b.localeCompare(a));
  const causes = groups("cause").sort(([, a], [, b]) => sum(b, "answered") - sum(a, "answered"));
  const choices = { "": say.cases.all, ...causeChoices(view, [...all.map((count) => count.cause), cause]) };
  const name = (id: string): Content => (id ? causeLink(view, id) : say.outcomes.noCause);

  return html`${heading}
<form class="pick" action="/console/outcomes">
  ${select(say.cases.filters.cause, "cause", choices, cause)}<button>${say.cases.filter}</button>
</form>
<section class="totals">${figures(counts).map((figure, at) => html`<div class="card"><b>${figure}</b>${labels[at]}</div>`)}</section>
<section class="card" id="weeks"><h2>${say.outcomes.byWeek}</h2>
  ${table(
    [say.outcomes.week, ...labels],
    weeks.map(([week, own]) => [week, ...figures(own)]),
    "figures",
  )}
</section>
<section class="card" id="causes"><h2>${say.outcomes.byCause}</h2>
  ${table(
    [say.cases.filters.cause, ...labels],
    causes.map(([id, own]) => [name(id), ...figures(own)]),
    "figures",
  )}
</section>`;
}

function figures(counts: readonly OutcomeCount[]): (number | string)[] {
  const solved = sum(counts, "solved");
  const replies = solved > 0 ? (sum(counts, "replies") / solved).toFixed(1) : "–";
  return [...COUNTED.map((outcome) => sum(counts, outcome)), replies];
}

function sum(counts: readonly OutcomeCount[], wanted: CaseResult): number {
  return counts.reduce((total, { outcome, count }) => total + (outcome === wanted ? count : 0), 0);
}
