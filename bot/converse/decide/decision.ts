import type { CaseOutcome } from "../../store/index.ts";
import type { Assessment } from "../assess/assessment.ts";
import type { Case } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { formatKey, type Key, originalKey, parseKey } from "../history/keys.ts";
import type { Marker } from "../history/marker.ts";
import type { Reply } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import type { Create } from "../types.ts";
import { type Draft, describeFindings } from "./draft.ts";

/** A reply as it should be: a new one, or a new version of one. */
export type WantedReply = Reply & { marker: Marker; needsPrevious?: boolean };

/** What to do about one case or one command. */
export type Decision = {
  /** The case, with the outcome to record. */
  about?: Case;
  /** In the order in which to write them. */
  replies: readonly WantedReply[];
  /** The answer to a command, which is sent after the replies. */
  answer?: Create;
  /** One sentence for the operator. */
  summary?: string;
};

/** The topic as it will be once the decision is carried out. */
export function applyDecision<T extends Topic>(topic: T, { about, replies, answer }: Decision): T {
  const cases = topic.cases.map((supportCase) =>
    supportCase.name === about?.name ? withReplies(about, replies) : supportCase,
  );
  const key = answer && parseKey(answer.marker.key);
  const executed = answer && key?.kind === "command" ? [{ ...key, marker: answer.marker }] : [];
  return { ...topic, cases, commands: [...topic.commands, ...executed].sort((a, b) => a.post - b.post) };
}

export function withReplies(supportCase: Case, replies: readonly Reply[]): Case {
  const byKey = new Map([...supportCase.replies, ...replies].map((reply) => [originalKey(reply.key), reply]));
  return { ...supportCase, replies: [...byKey.values()] };
}

export function newReply(key: Key, { text, marker, answers }: Draft, whisper: boolean): WantedReply {
  const content = {
    text,
    hash: shortHash(text),
    whisper,
    replyTo: answers.number,
    marker: { ...marker, key: formatKey(key) },
  };
  const readTo = marker.read?.to ?? key.post;
  return { ...content, key: formatKey(key), readTo, unprompted: key.kind === "answer", state: "planned", post: null };
}

/** The new version of a reply, or none if it is not the bot's to change. */
export function editReply(reply: Reply, text: string, fields: Partial<Marker>): WantedReply[] {
  if (!reply.marker || (reply.state !== "own" && reply.state !== "planned")) return [];
  const marker = { ...reply.marker, ...fields, key: reply.key };
  return [{ ...reply, text, hash: shortHash(text), marker, readTo: marker.read?.to ?? reply.readTo }];
}

/** Makes each write wait until the one before it has gone through. */
export function inSequence(replies: readonly WantedReply[]): WantedReply[] {
  return replies.map((reply, at) => ({ ...reply, needsPrevious: at > 0 }));
}

/** Notes that all of a case's posts have been handled. */
export function withOutcome(supportCase: Case, { diagnosis, solution }: Assessment, topic: Topic): Case {
  const { verdict, failure } = diagnosis;
  const last = supportCase.posts.at(-1);
  const said = failure.reason === "solved" && last ? { post: last, by: "author" as const } : undefined;
  const { post, by } = solution ?? said ?? {};
  const outcome = {
    ...findOutcome(supportCase, topic),
    ...describeFindings(diagnosis),
    verdict,
    revision: topic.knowledge.revision,
    evidence: supportCase.hashes.at(-1) ?? "",
    attention:
      failure.state === "unsure" && supportCase.isOpener && last
        ? { why: "may-be-failing" as const, postNumber: last.number, at: last.createdAt }
        : null,
    solved: post && by ? { at: post.updatedAt, by, fixedBy: null, countsForCause: true } : null,
  };
  return { ...supportCase, outcome };
}

/** What the record holds of a case, or else what its last reply shows. */
export function findOutcome(supportCase: Case, { knowledge }: Topic): CaseOutcome {
  const { marker, text = null } = supportCase.replies.at(-1) ?? {};
  return (
    supportCase.outcome ??
    supportCase.recorded ?? {
      case: supportCase.id,
      postNumber: (supportCase.posts.find(({ id }) => id === supportCase.id) ?? supportCase.posts[0])?.number ?? 1,
      author: supportCase.author,
      evidence: "",
      revision: knowledge.revision,
      verdict: marker?.faults.length ? "diagnosed" : marker ? "needs-evidence" : "unrelated",
      findings: marker?.findings ?? [],
      requests: marker?.requests ?? [],
      reply: text,
      planned: null,
      feedback: [],
      state: "none",
      attention: null,
      cause: null,
      replies: 0,
      openedAt: null,
      activeAt: null,
      solved: null,
      handover: null,
      restriction: null,
    }
  );
}
