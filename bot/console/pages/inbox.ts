import { type CaseLog, findNeed, type LoggedCase, NEED_KINDS, type NeedKind } from "../../store/index.ts";
import type { View } from "../types.ts";
import { approveButton, topicCell, verdictCell } from "../view/case-table.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { readPage } from "../view/pager.ts";
import { actionButton, card, countBadge, table } from "../view/parts.ts";

const PAGE_SIZE = 10;

/** What needs a person now, in a section for each kind of need. */
export async function inboxPage(view: View, store: CaseLog): Promise<Html> {
  const { heading, empty, emptyHint } = view.say.inbox;
  const sections = await Promise.all(NEED_KINDS.map((need) => inboxSection(view, store, need)));
  const nothing = html`<section class="card"><p>${empty}</p><p class="hint">${emptyHint}</p></section>`;
  return html`<h1>${heading}</h1>${sections.some(Boolean) ? sections : nothing}`;
}

async function inboxSection(view: View, store: CaseLog, need: NeedKind): Promise<Html | null> {
  const paging = { parameter: need, size: PAGE_SIZE };
  const { cases, total, pager } = await readPage(view, paging, (range) => store.listCases({ need }, range));
  if (total === 0) return null;
  const { heading, hint } = view.say.inbox[need];
  const rows = cases.map((supportCase) => inboxRow(view, supportCase, need));
  const body = html`<p class="hint">${hint}</p>${table([], rows, "cases")}${total > PAGE_SIZE && pager}`;
  return card(need, [heading, countBadge(total, "fair")], body);
}

function inboxRow(view: View, supportCase: LoggedCase, need: NeedKind): Content[] {
  const { say, url } = view;
  const { topicId, case: id, handover } = supportCase;
  const fields = { topic: topicId, case: id, stamp: findNeed(supportCase)?.stamp ?? "", back: url };
  const dismiss = actionButton(view, "/console/dismiss", fields, say.inbox.dismiss);
  const reason = need === "handover" && handover && html`<div class="hint">${say.inbox.reasons[handover.reason]}</div>`;
  return [
    topicCell(view, supportCase),
    [need !== "unsure" && verdictCell(view, supportCase), reason],
    html`<div class="buttons">${approveButton(view, supportCase)}${dismiss}</div>`,
  ];
}
