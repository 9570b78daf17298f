import { analyze } from "../analyze.ts";
import type { Knowledge } from "../knowledge/schema.ts";
import type { Post, Thread } from "../ports.ts";
import type { CaseOutcome, TopicRecord } from "../record.ts";
import { isByBot, isInScope, QUIET_MS } from "../scope.ts";
import { hashText, readMarker } from "./marker.ts";
import type { Create, OpenPost, OpenThread, Plan, PlanSettings } from "./types.ts";

/** The posts whose attachments `plan` will read. Each file costs a forum request. */
export function selectPostsToOpen(thread: Thread, record: TopicRecord, settings: PlanSettings): Post[] {
  const opener = findOpener(thread.posts);
  return opener && findReasonToStayOut(thread, opener, record, settings) === null ? [opener] : [];
}

/** Works out what the bot should have said in a topic and has not: one answer to its first post. */
export function plan(thread: OpenThread, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings): Plan {
  const opener = findOpener(thread.posts);
  if (!opener) return { writes: [], cases: [], summary: "The first post is hidden or deleted." };
  const reason = findReasonToStayOut(thread, opener, record, settings);
  if (reason !== null) return { writes: [], cases: [], summary: reason };

  const outcome = diagnoseCase(thread.title, opener, knowledge, settings);
  if (outcome.reply === null) return { writes: [], cases: [outcome], summary: "The topic shows no failure." };
  const { evidence, findings, requests, revision } = outcome;
  const answer: Create = {
    action: "create",
    replyTo: opener.number,
    whisper: settings.mode === "whisper",
    text: outcome.reply,
    marker: {
      kind: "answer",
      key: answerKey(opener),
      case: opener.id,
      evidence,
      findings,
      requests,
      command: null,
      revision,
    },
  };
  return { writes: [answer], cases: [outcome], summary: "The first post gets an answer." };
}

function findOpener<P extends Post>(posts: P[]): P | undefined {
  return posts.find((post) => post.number === 1 && post.kind === "regular" && !post.hidden && !post.deleted);
}

function findReasonToStayOut(thread: Thread, opener: Post, record: TopicRecord, settings: PlanSettings): string | null {
  if (!isInScope(thread, settings)) return "The topic is private, or outside the bot's categories.";
  if (thread.closed || thread.archived) return "The topic is closed or archived.";
  if (isByBot(opener, settings)) return "The bot opened this topic.";
  if (record.reanalysis === null && settings.now - opener.updatedAt > QUIET_MS) return "The case has gone quiet.";
  const claim = record.claims[answerKey(opener)];
  // A post of the bot's with no marker is an answer that a moderator rewrote.
  const answered = thread.posts.some(
    (post) => post.kind !== "action" && isByBot(post, settings) && readMarker(post, settings)?.kind !== "command",
  );
  return answered || (claim && claim.state !== "pending") ? "The topic has been answered." : null;
}

function answerKey(post: Post): string {
  return `answer-${post.id}`;
}

function diagnoseCase(title: string, post: OpenPost, knowledge: Knowledge, { botName }: PlanSettings): CaseOutcome {
  const files = post.attachments.flatMap((file) => (file.state === "read" ? [file.text] : []));
  const text = [title, post.text, ...files].join("\n\n");
  const { verdict, findings, requests, reply } = analyze(text, knowledge, { botName });
  return {
    case: post.id,
    postNumber: post.number,
    author: post.author,
    evidence: hashText(text),
    revision: knowledge.revision,
    verdict,
    findings: findings.map(({ id, confidence }) => ({ id, confidence })),
    requests: requests.map(({ id }) => id),
    reply,
    feedback: [],
  };
}
