import { describeModelReading } from "../../reply/index.ts";
import {
  approve,
  findPostTime,
  findReplyStatus,
  findStanding,
  findVerdict,
  hashWrite,
  isFromBacklog,
  type LoggedCase,
  listCauses,
  type Unsent,
  type UnsentWrite,
} from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "./html.ts";
import { actionButton, badge, causeLink, fold, maskSecrets, renderReply, table, timeAgo } from "./parts.ts";
import { teachForm } from "./teach.ts";

export function caseTable(view: View, cases: readonly LoggedCase[]): Html {
  const { say, url } = view;
  const rows = cases.map((supportCase) => {
    const { topicId, closed } = supportCase;
    const reanalyze = actionButton(view, "/console/reanalyze", { topic: topicId, back: url }, say.cases.reanalyze);
    return [
      [
        topicCell(view, supportCase),
        drawReplies(view, supportCase),
        fold(say.teach.heading, teachForm(view, supportCase)),
      ],
      verdictCell(view, supportCase),
      badge(say.deliveries, findReplyStatus(supportCase)),
      html`<div class="buttons">${approveButton(view, supportCase)}${!closed && !isFromBacklog(supportCase) && reanalyze}</div>`,
    ];
  });
  return table(say.cases.columns, rows, "cases");
}

/** `about` is the post to link to and the time to show, where those are not the case's own. */
export function topicCell(view: View, supportCase: LoggedCase, about: { postNumber?: number; at?: number } = {}): Html {
  const { say, forum } = view;
  const { topicId, title, author, feedback, solved, closed, model } = supportCase;
  const { postNumber = supportCase.postNumber, at = findPostTime(supportCase) } = about;
  return html`<a href="${forum.links.topic(topicId, postNumber)}">${maskSecrets(view, title)}</a>
<div class="hint">${author && `${author} · `}${timeAgo(view, at)}${closed && ` · ${say.cases.closed}`}</div>
${feedback.map(({ by, note }) => html`<p class="feedback">${say.cases.markedWrong(by, maskSecrets(view, note))}</p>`)}
${solved?.fixedBy && html`<p class="fixed-by">${say.cases.fixedBy(maskSecrets(view, solved.fixedBy))}</p>`}
${model && html`<p class="hint">${say.cases.modelChose(model.postNumber)} <code>${describeModelReading(model.reading)}</code></p>`}`;
}

export function drawReplies(view: View, { topicId, reply, delivery, unsent }: LoggedCase, isOpen = false): Content {
  const { cases } = view.say;
  if (unsent) return drawUnsent(view, unsent.writes, isOpen || view.actedOn === topicId);
  const wasSent = delivery === "posted" || delivery === "edited";
  return reply && fold(wasSent ? cases.reply : cases.wouldHaveSaid, renderReply(view, reply), isOpen);
}

/** Each text that approving would send, under a label that says where it would go. */
export function drawUnsent(view: View, writes: readonly UnsentWrite[], isOpen = false): Content {
  const { wouldEdit, wouldWhisper, wouldPost } = view.say.cases;
  return writes.map(({ edits, whisper, text }) => {
    const newPost = whisper ? wouldWhisper : wouldPost;
    return fold(edits === null ? newPost : wouldEdit(edits), renderReply(view, text), isOpen);
  });
}

export function verdictCell(view: View, supportCase: LoggedCase): Html {
  const { say, now } = view;
  const { findings, feedback } = supportCase;
  const verdict = findVerdict(supportCase);
  const diagnosis = verdict === "diagnosed" ? findings[0] : undefined;
  const standing = findStanding(supportCase, now);
  const [cause] = listCauses(supportCase);
  return html`${standing && badge(say.verdicts, standing)}
${diagnosis ? badge(say.confidences, diagnosis.confidence) : !standing && badge(say.verdicts, verdict)}
${feedback.length > 0 && badge(say.verdicts, "wrong")}
${cause && html`<div class="cause">${causeLink(view, cause)}</div>`}`;
}

/** Sends the texts that the row shows, and no others. */
export function approveButton(view: View, supportCase: LoggedCase): Content {
  const { topicId, case: id, unsent, failure, closed } = supportCase;
  const { say, url } = view;
  if (!unsent || closed) return null;
  if (isFromBacklog(supportCase) && !failure) return approveOffers(view, [supportCase], say.backlog.approve);
  const { hashes, ...approval } = approve(unsent, id);
  const fields = { ...approval, case: id, hashes: hashes.join(), topic: topicId, back: url };

  function findLabel({ source, writes }: Unsent): string {
    if (failure) return say.status.retry;
    if (writes.length === 0) return say.cases.draft;
    if (source === "answer") return say.cases.answer;
    return writes.some(({ edits }) => edits !== null) ? say.cases.approveChange : say.cases.approve;
  }
  return actionButton(view, "/console/approve", fields, findLabel(unsent), "primary");
}

/** Approves the texts that these rows of the backlog show, to be sent in their turn. */
export function approveOffers(view: View, offers: readonly LoggedCase[], label: string): Html {
  const names = offers.map(
    ({ topicId, case: id, unsent }) => `${topicId}:${id}:${unsent?.writes.map(hashWrite).join()}`,
  );
  return actionButton(view, "/console/approve-offers", { offers: names.join(" "), back: view.url }, label, "primary");
}
