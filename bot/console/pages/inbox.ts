import type { LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, table } from "../view/parts.ts";
import { approveButton, drawTopic, drawVerdict, isMarkedWrong } from "./cases.ts";

const KINDS = ["handover", "unsure", "wrong", "approval"] as const;
const MOST_ROWS = 50;

/** `stamp` tells this need from a later one of the same case, which a dismissal must not hide. */
type Need = { kind: (typeof KINDS)[number]; stamp: string };

/** What needs a person now. */
export function inboxPage(view: View, cases: readonly LoggedCase[]): Html {
  const { say } = view;
  const open = cases.flatMap((one) => {
    const need = findNeed(one);
    return need && need.stamp !== one.dismissed ? { one, need } : [];
  });
  const sections = KINDS.map((kind) => {
    const rows = open.filter(({ need }) => need.kind === kind);
    const { heading, hint } = say.inbox[kind];
    const cells = rows.slice(0, MOST_ROWS).map(({ one, need }) => drawRow(view, one, need));
    return (
      rows.length > 0 &&
      html`<section class="card" id="${kind}">
  <h2>${heading} <span class="badge fair">${rows.length}</span></h2>
  <p class="hint">${hint}</p>
  ${table([], cells, "cases")}
  ${rows.length > MOST_ROWS && html`<p class="hint">${say.more(rows.length - MOST_ROWS)}</p>`}
</section>`
    );
  });
  const empty = html`<section class="card"><p>${say.inbox.empty}</p><p class="hint">${say.inbox.emptyHint}</p></section>`;
  return html`<h1>${say.inbox.heading}</h1>${open.length > 0 ? sections : empty}`;
}

function findNeed(one: LoggedCase): Need | null {
  const { state, handover, review, feedback, delivery, reply, evidence } = one;
  if (state === "solved" || handover?.reason === "staff") return null;
  if (delivery === "dry-run" && reply) return { kind: "approval", stamp: `approval ${evidence}` };
  if (isMarkedWrong(one)) return { kind: "wrong", stamp: `wrong ${feedback.length}` };
  if (state === "handed-over") return { kind: "handover", stamp: `handover ${handover?.at}` };
  return review ? { kind: "unsure", stamp: `unsure ${evidence}` } : null;
}

function drawRow(view: View, one: LoggedCase, { kind, stamp }: Need): Content[] {
  const { say, url } = view;
  const dismiss = { topic: one.topicId, case: one.case, stamp, back: url };
  return [
    drawTopic(view, one),
    html`${kind !== "unsure" && drawVerdict(view, one)}
${kind === "handover" && one.handover && html`<div class="hint">${say.inbox.reasons[one.handover.reason]}</div>`}`,
    html`<div class="buttons">${approveButton(view, one)}${actionButton(view, "/console/dismiss", dismiss, say.inbox.dismiss)}</div>`,
  ];
}
