import { BACKLOG_DISMISSAL, type CaseLog, type LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { approveOffers, topicCell, verdictCell } from "../view/case-table.ts";
import { drawExchange } from "../view/exchange.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { readPage } from "../view/pager.ts";
import { actionButton, countBadge, inSection, type Section, section, table } from "../view/parts.ts";
import { teachForm } from "../view/teach.ts";

const OFFERS = { parameter: "backlog", size: 20 };
const APPROVED = { parameter: "approved", size: 10 };

/** The Inbox's section for old topics, surest first. */
export async function offersSection(page: View, store: CaseLog): Promise<Section | null> {
  const view = inSection(page, OFFERS.parameter);
  const { cases, total, pager } = await readPage(view, OFFERS, (range) =>
    store.listCases({ backlog: "offered" }, range),
  );
  if (total === 0) return null;
  const { heading, hint, approveAll } = view.say.backlog;
  const rows = cases.map((offer, at) => offerRow(page, offer, `offer-${at}`));
  const all = cases.length > 1 && approveOffers(view, cases, approveAll(cases.length));
  const body = html`<p class="hint">${hint}</p>${table([], rows, "cases inbox")}<div class="last">${pager}${all}</div>`;
  return section(OFFERS.parameter, [heading, countBadge(total)], body);
}

/** The approved answers that wait for the hourly limit, in the order in which they will go out. */
export async function approvedSection(page: View, store: CaseLog): Promise<Section | null> {
  const view = inSection(page, APPROVED.parameter);
  const list = await readPage(view, APPROVED, (range) => store.listCases({ backlog: "approved" }, range));
  if (list.total === 0) return null;
  const { waiting, waitingHint, cancel } = view.say.backlog;
  const rows = list.cases.map((offer) => [
    topicCell(view, offer),
    verdictCell(view, offer),
    html`<div class="buttons">${dismissButton(view, offer, cancel)}</div>`,
  ]);
  const body = html`<p class="hint">${waitingHint}</p>${table([], rows, "cases")}${list.total > APPROVED.size && list.pager}`;
  return section(APPROVED.parameter, [waiting, countBadge(list.total)], body);
}

/** Its buttons lead back to its place on the page, which the next row then has. */
function offerRow(page: View, offer: LoggedCase, id: string): Content[] {
  const view = inSection(page, id);
  const { backlog, inbox } = view.say;
  const buttons = [approveOffers(view, [offer], backlog.approve), dismissButton(view, offer, inbox.dismiss)];
  return [
    topicCell(view, offer),
    verdictCell(view, offer),
    html`<div class="buttons" id="${id}">${buttons}</div>`,
    [drawExchange(view, offer), teachForm(view, offer)],
  ];
}

function dismissButton(view: View, { topicId, case: id }: LoggedCase, label: string): Html {
  const fields = { topic: topicId, case: id, stamp: BACKLOG_DISMISSAL, back: view.url };
  return actionButton(view, "/console/dismiss", fields, label);
}
