import { findStanding, type LoggedCase, listCauses } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "./html.ts";
import { actionButton, badge, causeLink, fold, maskSecrets, renderReply, table, timeAgo } from "./parts.ts";

export function caseTable(view: View, cases: readonly LoggedCase[]): Html {
  const { say, url } = view;
  const rows = cases.map((supportCase) => {
    const { mode, delivery, topicId } = supportCase;
    const reanalyze = actionButton(view, "/console/reanalyze", { topic: topicId, back: url }, say.cases.reanalyze);
    return [
      topicCell(view, supportCase),
      verdictCell(view, supportCase),
      badge(say.deliveries, mode === "whisper" && delivery === "posted" ? "whispered" : delivery),
      html`<div class="buttons">${approveButton(view, supportCase)}${reanalyze}</div>`,
    ];
  });
  return table(say.cases.columns, rows, "cases");
}

export function topicCell(view: View, supportCase: LoggedCase): Html {
  const { say, forum } = view;
  const { topicId, postNumber, title, author, at, feedback, reply, delivery } = supportCase;
  const summary = delivery === "dry-run" ? say.cases.wouldHaveSaid : say.cases.reply;
  return html`<a href="${forum.links.topic(topicId, postNumber)}">${maskSecrets(view, title)}</a>
<div class="hint">${author && `${author} · `}${timeAgo(view, at)}</div>
${feedback.map(({ by, note }) => html`<p class="feedback">${say.cases.markedWrong(by, maskSecrets(view, note))}</p>`)}
${reply && fold(summary, renderReply(view, reply))}`;
}

export function verdictCell(view: View, supportCase: LoggedCase): Html {
  const { say, now } = view;
  const { verdict, findings, feedback } = supportCase;
  const diagnosis = verdict === "diagnosed" ? findings[0] : undefined;
  const standing = findStanding(supportCase, now);
  const [cause] = listCauses(supportCase);
  return html`${standing && badge(say.verdicts, standing)}
${diagnosis ? badge(say.confidences, diagnosis.confidence) : !standing && badge(say.verdicts, verdict)}
${feedback.length > 0 && badge(say.verdicts, "wrong")}
${cause && html`<div class="cause">${causeLink(view, cause)}</div>`}`;
}

/** Posts what the bot held back: a dry-run answer, or the answer to a post that it was unsure of. */
export function approveButton(view: View, { topicId, case: id, delivery, reply, attention }: LoggedCase): Content {
  const { say, url } = view;
  const label =
    delivery === "dry-run" && reply ? say.cases.approve : attention?.why === "may-be-failing" && say.cases.answer;
  return label && actionButton(view, "/console/approve", { topic: topicId, case: id, back: url }, label, "primary");
}
