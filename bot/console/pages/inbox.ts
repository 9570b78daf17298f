import { type CaseLog, type LoggedCase, listNeeds, NEED_KINDS, type NeedKind } from "../../store/index.ts";
import type { ConsoleOptions, FailedJob, View } from "../types.ts";
import { approveButton, topicCell, verdictCell } from "../view/case-table.ts";
import { drawExchange } from "../view/exchange.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { readPage } from "../view/pager.ts";
import { actionButton, countBadge, inSection, type Section, section, table } from "../view/parts.ts";
import { teachForm } from "../view/teach.ts";
import { approvedSection, offersSection } from "./backlog.ts";
import { describeFailure, drawFailed } from "./status.ts";

const PAGE_SIZE = 10;
/** The rows that may show a wrong answer, a false alarm or a missed failure. */
const TEACHING_KINDS: readonly NeedKind[] = ["handover", "may-be-failing", "wrong", "approval"];

/** What needs a person now, in a section for each kind of need. */
export async function inboxPage(view: View, options: ConsoleOptions): Promise<Html> {
  const { heading, empty, nothingNew, emptyHint } = view.say.inbox;
  const [needs, failed, offers, approved] = await Promise.all([
    Promise.all(NEED_KINDS.map((need) => inboxSection(view, options.store, need))),
    listOtherFailures(view, options),
    offersSection(view, options.store),
    approvedSection(view, options.store),
  ]);
  const links = [...needs, offers, approved].flatMap((found) => found?.link ?? []);
  const today = [...needs.map((found) => found?.card), failed.length > 0 && drawFailed(view, failed)];
  const nothing = html`<section class="card"><p>${offers ? nothingNew : empty}</p><p class="hint">${emptyHint}</p></section>`;
  // Old topics come last, so that however many there are, today's rows stay in sight.
  return html`<h1>${heading}</h1>
${links.length > 1 && html`<p class="row contents">${links}</p>`}
${today.some(Boolean) ? today : nothing}${offers?.card}${approved?.card}`;
}

/** The failed jobs that no case tells of, such as one whose topic could not be read. */
async function listOtherFailures({ knowledge }: View, { queue, store }: ConsoleOptions): Promise<FailedJob[]> {
  const jobs = await queue.listFailed(knowledge);
  const records = await Promise.all(jobs.map(({ topicId }) => store.load(topicId)));
  return jobs.filter((_, at) => !records[at]?.cases.some(({ failure }) => failure));
}

async function inboxSection(page: View, store: CaseLog, need: NeedKind): Promise<Section | null> {
  // The list of failed jobs has the id "failed".
  const id = need === "failed" ? "failed-writes" : need;
  const view = inSection(page, id);
  const paging = { parameter: need, size: PAGE_SIZE };
  const { cases, total, pager } = await readPage(view, paging, (range) => store.listCases({ need }, range));
  if (total === 0) return null;
  const { heading, hint } = view.say.inbox[need];
  const rows = cases.map((supportCase) => inboxRow(view, supportCase, need));
  const body = html`<p class="hint">${hint}</p>${table([], rows, "cases inbox")}${total > PAGE_SIZE && pager}`;
  return section(id, [heading, countBadge(total, "fair")], body);
}

function inboxRow(view: View, supportCase: LoggedCase, kind: NeedKind): Content[] {
  const { say, url } = view;
  const { topicId, case: id, attention, unsent } = supportCase;
  const need = listNeeds(supportCase).find((candidate) => candidate.kind === kind);
  const fields = { topic: topicId, case: id, stamp: need?.stamp ?? "", back: url };
  const dismiss = actionButton(view, "/console/dismiss", fields, say.inbox.dismiss);
  const retry = kind === "failed" && !unsent && actionButton(view, "/console/retry", fields, say.status.retry);
  const postNumber = attention?.why === kind ? attention.postNumber : undefined;
  return [
    topicCell(view, supportCase, { postNumber, at: need?.at }),
    drawReason(view, supportCase, kind),
    html`<div class="buttons">${approveButton(view, supportCase)}${retry}${dismiss}</div>`,
    [drawExchange(view, supportCase, postNumber), TEACHING_KINDS.includes(kind) && teachForm(view, supportCase)],
  ];
}

function drawReason(view: View, supportCase: LoggedCase, kind: NeedKind): Content {
  const { handover, failure } = supportCase;
  if (kind === "may-be-failing" || kind === "quote-remains") return null;
  if (kind === "failed") return describeFailure(view, failure?.reason ?? "");
  const reason = kind === "handover" && handover && view.say.inbox.reasons[handover.reason];
  return [verdictCell(view, supportCase), reason && html`<div class="hint">${reason}</div>`];
}
