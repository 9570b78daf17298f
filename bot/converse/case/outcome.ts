/** What the record keeps of a case, for the console. */
import type { Diagnosis } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { createVoice, isOtherFix, safeText } from "../../reply/index.ts";
import type { Attention, CaseOutcome, HandoverReason } from "../../store/index.ts";
import { type Case, findSettled } from "../history/cases.ts";
import { fingerprint } from "../history/moved-posts.ts";
import { isAdvice } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import { assess } from "./assess.ts";
import { describeFindings } from "./draft.ts";
import { quotesRemovedText } from "./quotes.ts";
import { listModelReadings, readPost } from "./reader.ts";
import { findAdvice, type State } from "./state.ts";

/** What this look found. `isHandled`: the posts need no second look. */
type Look = { diagnosis: Diagnosis | null; attention: Attention | null; isHandled: boolean };

const MAX_NOTE_LENGTH = 500;

export function describeOutcome(supportCase: Case, state: State, look: Look, topic: Topic): CaseOutcome {
  const { id, author, posts, replies, recorded, hashes } = supportCase;
  const opening = posts.find((post) => post.id === id) ?? posts[0];
  const found = describeDiagnosis(supportCase, state, look.diagnosis);
  // A dry run has a diagnosis and no reply.
  const unsaid = found.verdict === "unrelated" ? "none" : found.verdict === "diagnosed" ? "diagnosed" : "waiting";
  const isCase = state.said.length > 0 || unsaid !== "none";
  const solved = isCase ? describeSolution(supportCase, state, topic) : null;
  const reason = findHandoverReason(state);
  // Thanks from staff after a solution hand nothing over.
  const handover =
    isCase && reason && (!solved || recorded?.handover)
      ? { at: recorded?.handover?.at ?? topic.settings.now, reason }
      : null;
  const muted = state.mutes.has("staff") || state.mutes.has("author");
  const isRestricted = muted || state.withdrawn.length > 0 || Boolean(recorded?.restriction);
  // What called for a moderator before the topic was marked as solved no longer does.
  const isMoot =
    solved &&
    look.attention?.why !== "quote-remains" &&
    state.solution?.post === null &&
    (look.attention?.at ?? 0) <= solved.at;
  return {
    case: id,
    postNumber: opening?.number ?? recorded?.postNumber ?? 1,
    author: author || (recorded?.author ?? ""),
    evidence: hashes.findLast((hash) => look.isHandled || hash === recorded?.evidence) ?? "",
    revision: look.diagnosis || !recorded ? topic.knowledge.revision : recorded.revision,
    ...found,
    reply: look.attention?.why === "quote-remains" ? null : findReplyText(supportCase, topic),
    planned: replies.findLast((reply) => reply.state === "planned")?.key ?? null,
    feedback: listFeedback(supportCase, topic),
    state: solved ? "solved" : handover ? "handed-over" : state.stage === "none" || !isCase ? unsaid : state.stage,
    attention: isMoot ? null : look.attention,
    cause: replies.findLast(({ marker }) => marker?.faults.length)?.marker?.faults[0] ?? recorded?.cause ?? null,
    replies: replies.filter(isAdvice).length || (recorded?.replies ?? 0),
    openedAt: opening?.createdAt ?? recorded?.openedAt ?? null,
    activeAt: posts.at(-1)?.createdAt ?? recorded?.activeAt ?? null,
    solved,
    handover,
    restriction:
      opening && isRestricted ? { fingerprint: fingerprint(opening), muted, withdrawn: [...state.withdrawn] } : null,
    model: listModelReadings(supportCase, topic).at(-1),
  };
}

/** From this look's diagnosis, or else the record, or else the last advice. What was called wrong is left out. */
function describeDiagnosis(
  { recorded }: Case,
  state: State,
  diagnosis: Diagnosis | null,
): Pick<CaseOutcome, "verdict" | "findings" | "requests"> {
  const advice = findAdvice(state)?.marker;
  const said = { ...advice, verdict: advice?.faults.length ? "diagnosed" : advice ? "needs-evidence" : "unrelated" };
  const fresh = diagnosis && { ...describeFindings(diagnosis), verdict: diagnosis.verdict };
  const { verdict, findings = [], requests = [] } = fresh ?? recorded ?? said;
  return state.isOverruled
    ? { verdict: "needs-evidence", findings: [], requests: [] }
    : { verdict, findings, requests };
}

function findHandoverReason({ mutes, handover }: State): HandoverReason | null {
  if (mutes.has("staff") || mutes.has("takeover")) return "staff";
  return mutes.has("author") ? "stopped" : handover;
}

function describeSolution(supportCase: Case, state: State, topic: Topic): CaseOutcome["solved"] {
  if (!state.solution) return null;
  const { by, post } = state.solution;
  const { knowledge, settings } = topic;
  const statement = post && readPost(post, topic, { isFollowUp: true })[0].statement;
  const voice = createVoice("en", knowledge);
  const isOther = statement?.fixedBy && isOtherFix(statement, { diagnosis: assess(state, topic), knowledge, voice });
  return {
    by,
    at: post?.updatedAt ?? supportCase.recorded?.solved?.at ?? settings.now,
    fixedBy: post && statement?.fixedBy ? mask(statement.fixedBy, post, supportCase, topic) : null,
    countsForCause: !isOther && !state.isOverruled,
  };
}

/** The last reply that matters. Only the record has one that awaits approval, or that a dry run did not send. */
function findReplyText(supportCase: Case, topic: Topic): string | null {
  const { replies, recorded } = supportCase;
  const last = replies.findLast((reply) => isAdvice(reply) || reply.state === "planned");
  const isUnsent = recorded?.delivery === "dry-run" && findSettled(supportCase) === supportCase.posts.at(-1)?.id;
  if (last && (last.state === "planned" || (last.state !== "gone" && !isUnsent))) return last.text;
  const kept = recorded?.reply ?? null;
  return kept && findSettled(supportCase) === 0 && quotesRemovedText(kept, supportCase, topic) ? null : kept;
}

/** Each `wrong` that was given. Its note is read from its post each time, so that it follows an edit or a deletion. */
function listFeedback(supportCase: Case, topic: Topic): CaseOutcome["feedback"] {
  const given = topic.commands.flatMap(({ name, case: id, post, marker }) => {
    const mention = topic.mentions.get(post);
    if (name !== "wrong" || id !== supportCase.id || mention?.name !== "wrong") return [];
    const note = mask(mention.note, mention.post, supportCase, topic);
    return { by: mention.post.author, note, findings: marker?.faults ?? [], at: mention.post.createdAt };
  });
  const kept = supportCase.recorded?.feedback ?? [];
  const isSame = (a: (typeof kept)[number], b: (typeof kept)[number]): boolean => a.by === b.by && a.at === b.at;
  return [
    ...kept.map((entry) => ({ ...entry, note: given.find((other) => isSame(entry, other))?.note ?? "" })),
    ...given.filter((entry) => !kept.some((other) => isSame(entry, other))),
  ];
}

function mask(words: string, post: Post, { posts }: Case, topic: Topic): string {
  const secrets = [post, ...posts].flatMap((other) => readPost(other, topic)).flatMap((reading) => reading.secrets);
  return safeText(words, topic.knowledge, secrets).slice(0, MAX_NOTE_LENGTH);
}
