import type { CaseList, CaseLog, CauseCounts } from "../../store/index.ts";
import type { View } from "../types.ts";
import { caseTable } from "../view/case-table.ts";
import { type Html, html } from "../view/html.ts";
import { card, causeChoices, causeLink, countBadge, formToken, select, table, withQuery } from "../view/parts.ts";

const MAX_GAPS = 10;

export async function knowledgePage(view: View, store: CaseLog): Promise<Html> {
  const [gaps, counts] = await Promise.all([
    store.listCases({ label: "gap" }, { offset: 0, limit: MAX_GAPS }),
    store.countByCause(),
  ]);
  return html`<h1>${view.say.pages.knowledge}</h1>${batchCard(view)}${gapsCard(view, gaps)}${causesCard(view, counts)}`;
}

function batchCard(view: View): Html {
  const { say, knowledge } = view;
  const choices = { "": say.batch.all, ...causeChoices(view, knowledge.causes.keys()) };
  const body = html`<p class="hint">${say.batch.hint}</p>
<form class="pick" method="post" action="/console/batches">
  ${formToken(view)}
  ${select(say.batch.which, "cause", choices, "")}
  <button>${say.batch.start}</button>
</form>`;
  return card("batch", say.batch.heading, body);
}

function gapsCard(view: View, { cases, total }: CaseList): Html {
  const { say } = view;
  const list = html`<p class="hint">${say.knowledge.gapsHint} <code>podmedic knowledge new ID --from URL</code></p>
${caseTable(view, cases)}
${total > MAX_GAPS && html`<p><a href="/console/cases?label=gap">${say.more(total - MAX_GAPS)}</a></p>`}`;
  const body = total > 0 ? list : html`<p class="hint">${say.knowledge.noGaps}</p>`;
  return card("gaps", [say.knowledge.gaps, countBadge(total)], body);
}

function causesCard(view: View, counts: ReadonlyMap<string, CauseCounts>): Html {
  const { say, knowledge } = view;
  const causes = [...knowledge.causes.keys()]
    .map((id) => ({ id, given: 0, wrong: 0, ...counts.get(id) }))
    .sort((a, b) => b.wrong - a.wrong || b.given - a.given || a.id.localeCompare(b.id));
  const linkToCases = (count: number, filter: Record<string, string>): Html =>
    count > 0 ? html`<a href="${withQuery("/console/cases", filter)}">${count}</a>` : html`<span class="hint">0</span>`;
  const rows = causes.map(({ id, given, wrong }) => [
    html`${causeLink(view, id)} <code>${id}</code>`,
    linkToCases(given, { cause: id }),
    linkToCases(wrong, { cause: id, label: "wrong" }),
  ]);
  const body = html`<p class="hint">${say.knowledge.causesHint}</p>${table(say.knowledge.columns, rows, "causes")}`;
  return card("causes", [say.knowledge.causes, countBadge(causes.length)], body);
}
