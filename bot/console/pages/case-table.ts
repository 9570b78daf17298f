import type { LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, renderReply, table, timeAgo } from "../view/parts.ts";

export function caseTable(view: View, cases: readonly LoggedCase[]): Html {
  const { say } = view;
  const rows = cases.map((one) => [
    drawTopic(view, one),
    drawVerdict(view, one),
    badge(say.deliveries, one.mode === "whisper" && one.delivery === "posted" ? "whispered" : one.delivery),
    actionButton(view, "/console/reanalyze", { topic: one.topicId, back: view.url }, say.cases.reanalyse),
  ]);
  return table(say.cases.columns, rows, "cases");
}

/** Left undiagnosed, or marked wrong with no other diagnosis given since. */
export function isToDo({ verdict, findings: [first], feedback }: LoggedCase): boolean {
  if (verdict !== "diagnosed") return verdict === "needs-evidence" || feedback.length > 0;
  return feedback.some(({ findings }) => findings.includes(first?.id ?? ""));
}

function drawTopic(view: View, one: LoggedCase): Content {
  const { say, forum } = view;
  const summary = one.delivery === "dry-run" ? say.cases.wouldHaveSaid : say.cases.reply;
  return html`<a href="${forum.links.topic(one.topicId, one.postNumber)}">${one.title}</a>
<div class="hint">${one.author} · ${timeAgo(view, one.at)}</div>
${one.feedback.map(({ by, note }) => html`<p class="feedback">${say.cases.calledWrong(by, note)}</p>`)}
${one.reply && html`<details><summary>${summary}</summary>${renderReply(one.reply)}</details>`}`;
}

function drawVerdict({ say }: View, { verdict, findings: [first], feedback }: LoggedCase): Content {
  const isDiagnosed = verdict === "diagnosed" && first;
  return html`${isDiagnosed ? badge(say.confidences, first.confidence) : badge(say.verdicts, verdict)}
${feedback.length > 0 && badge(say.verdicts, "wrong", "bad")}
${isDiagnosed && html`<div><code>${first.id}</code></div>`}`;
}
