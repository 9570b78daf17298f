import type { EntryCounts, LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Html, html } from "../view/html.ts";
import { causeChoices, causeLink, formToken, select, table, withQuery } from "../view/parts.ts";
import { caseTable, isToDo } from "./cases.ts";

const MOST_TO_DO = 10;

export function knowledgePage(
  view: View,
  cases: readonly LoggedCase[],
  counts: ReadonlyMap<string, EntryCounts>,
): Html {
  const { say, knowledge } = view;
  const toDo = cases.filter(isToDo);
  const entries = [...knowledge.causes.keys()]
    .map((id) => ({ id, given: 0, wrong: 0, ...counts.get(id) }))
    .sort((a, b) => b.wrong - a.wrong || b.given - a.given || a.id.localeCompare(b.id));
  const counted = (times: number, filter: Record<string, string>): Html =>
    times > 0 ? html`<a href="${withQuery("/console/cases", filter)}">${times}</a>` : html`<span class="hint">0</span>`;
  const rows = entries.map(({ id, given, wrong }) => [
    html`${causeLink(view, id)} <code>${id}</code>`,
    counted(given, { cause: id }),
    counted(wrong, { cause: id, verdict: "wrong" }),
  ]);
  return html`<h1>${say.pages.knowledge}</h1>
<section class="card" id="batch">
  <h2>${say.batch.heading}</h2>
  <p class="hint">${say.batch.hint}</p>
  <form class="pick" method="post" action="/console/batches">
    ${formToken(view)}<input type="hidden" name="preview" value="yes">
    ${select(say.batch.which, "cause", { "": say.batch.all, ...causeChoices(view, knowledge.causes.keys()) }, "")}
    <button>${say.batch.start}</button>
  </form>
</section>
<section class="card" id="to-do">
  <h2>${say.knowledge.toDo} <span class="badge plain">${toDo.length}</span></h2>
  <p class="hint">${toDo.length > 0 ? [say.knowledge.toDoHint, html` <code>podmedic knowledge new ID --from URL</code>`] : say.knowledge.nothingToDo}</p>
  ${toDo.length > 0 && caseTable(view, toDo.slice(0, MOST_TO_DO))}
  ${toDo.length > MOST_TO_DO && html`<p><a href="/console/cases?verdict=to-do">${say.more(toDo.length - MOST_TO_DO)}</a></p>`}
</section>
<section class="card" id="entries">
  <h2>${say.knowledge.entries} <span class="badge plain">${entries.length}</span></h2>
  <p class="hint">${say.knowledge.entriesHint}</p>
  ${table(say.knowledge.columns, rows, "entries")}
</section>`;
}
