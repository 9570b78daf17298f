import type { Analysis } from "../analyze/index.ts";
import type { Create, Memo, OpenPost, OpenThread, PlanSettings, Write } from "../converse/index.ts";
import {
  createMemo,
  diagnoseOpener,
  plan,
  selectPostsToAsk,
  selectPostsToOpen,
  withMarker,
} from "../converse/index.ts";
import { isByBot, type Post, type Scope, type Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { Model } from "../model/index.ts";
import { quoteProof } from "../reply/index.ts";
import type { CaseOutcome, CaseState, TopicRecord } from "../store/index.ts";

/** An answer that the bot would have posted right after a post. */
export type Replayed = { after: Post; answer: Create };

/** What `replay --json` prints for one post. Outside programs rely on these names. */
export type ReplayStep = { reply: string | null; state: CaseState } & Pick<
  Analysis,
  "findings" | "requests" | "review"
>;

type Readings = NonNullable<TopicRecord["readings"]>;

type Played = {
  after: Post;
  created: Create[];
  isReferred: boolean;
  input: Parameters<typeof diagnoseOpener>[0] & { thread: OpenThread };
};

/** The posts whose attachments `replay` will read. */
export function selectPostsToReplay(thread: Thread, knowledge: Knowledge, scope: Scope): Post[] {
  const posts = listOthersPosts(thread.posts, scope);
  const chosen = posts.flatMap((post, at) =>
    selectPostsToOpen(rewind(thread, posts.slice(0, at + 1)), emptyRecord(thread), knowledge, settingsAt(post, scope)),
  );
  return [...new Map(chosen.map((post) => [post.id, post])).values()];
}

/** What a language model makes of a topic's posts. Each is asked about after the replies that it would have followed. */
export async function askAboutThread(
  thread: OpenThread,
  knowledge: Knowledge,
  scope: Scope,
  model: Model | null,
): Promise<Readings> {
  const readings: Readings = {};
  if (!model) return readings;
  const player = play(thread, knowledge, scope, createMemo(), readings);
  let soFar = { thread: rewind<OpenPost>(thread, []), record: emptyRecord(thread) };
  for (const post of listOthersPosts(thread.posts, scope)) {
    const withPost = rewind(thread, [...soFar.thread.posts, post]);
    for (const { number, request, fallback } of selectPostsToAsk(
      withPost,
      soFar.record,
      knowledge,
      settingsAt(post, scope),
    ))
      readings[number] = { ...fallback, reading: (await model(request, knowledge)).reading };
    soFar = (player.next().value as Played).input;
  }
  return readings;
}

/** The answers to cases that the bot would have posted, had it been in a topic from its start. */
export function replay(thread: OpenThread, knowledge: Knowledge, scope: Scope, readings: Readings = {}): Replayed[] {
  return [...play(thread, knowledge, scope, createMemo(), readings)].flatMap(({ after, created }) =>
    created.flatMap((answer) => (answer.marker.kind === "answer" ? { after, answer } : [])),
  );
}

/** For each post of a topic: what the bot posts after it, and where the opener's case then stands. */
export function replaySteps(
  thread: OpenThread,
  knowledge: Knowledge,
  scope: Scope & Pick<PlanSettings, "handoverTo">,
  readings: Readings = {},
): ReplayStep[] {
  const memo = createMemo();
  return Array.from(play(thread, knowledge, scope, memo, readings), ({ created, isReferred, input }) => {
    const state = input.record.cases.find(({ postNumber }) => postNumber === 1)?.state ?? "none";
    const { findings = [], requests = [], secrets = [] } = (state !== "none" && diagnoseOpener(input, memo)) || {};
    const isOpen = state === "waiting" || state === "diagnosed";
    return {
      reply: created.map(({ text }) => text).join("\n\n") || null,
      state,
      findings: findings.map(({ id, confidence, proof }) => ({
        id,
        confidence,
        lines: quoteProof(proof, knowledge, secrets),
      })),
      requests: isOpen ? requests.map(({ id, command }) => ({ id, command })) : [],
      ...(isReferred && { review: true }),
    };
  });
}

/** Gives the planner one more post at a time, and carries out its plan in memory. */
function* play(
  thread: OpenThread,
  knowledge: Knowledge,
  scope: Scope,
  memo: Memo,
  readings: Readings,
): Generator<Played> {
  const record = { ...emptyRecord(thread), readings };
  let posts: OpenPost[] = [];
  for (const post of listOthersPosts(thread.posts, scope)) {
    posts.push(post);
    const settings = settingsAt(post, scope);
    const { writes, cases } = plan(rewind(thread, posts), record, knowledge, settings, memo);
    const isReferred = cases.some((outcome) => needsPersonAnew(outcome, record, post));
    const kept = record.cases.filter((supportCase) => !cases.some((other) => other.case === supportCase.case));
    const delivered = { title: thread.title, mode: "reply", delivery: "posted", at: post.createdAt } as const;
    const sent = { published: 0, whispered: false, unsent: null, failure: null, closed: false };
    record.cases = [...kept, ...cases.map((supportCase) => ({ ...supportCase, ...delivered, ...sent }))];
    for (const write of writes) posts = apply(write, posts, record, scope);
    const created = writes.filter((write) => write.action === "create");
    yield { after: post, created, isReferred, input: { thread: rewind(thread, posts), record, knowledge, settings } };
  }
}

/** Whether the post puts a case in the moderators' Inbox. */
function needsPersonAnew(
  { case: id, attention, handover, feedback }: CaseOutcome,
  record: TopicRecord,
  post: Post,
): boolean {
  const before = record.cases.find((recorded) => recorded.case === id);
  const isHandedOver = handover !== null && handover.reason !== "staff" && !before?.handover;
  return attention?.postNumber === post.number || isHandedOver || feedback.length > (before?.feedback.length ?? 0);
}

/** A post's earlier versions are unknown, so it is treated as never edited. */
function listOthersPosts<P extends Post>(posts: readonly P[], scope: Scope): P[] {
  return posts.filter((post) => !isByBot(post, scope)).map((post) => ({ ...post, updatedAt: post.createdAt }));
}

/** The topic as it was when it had only these posts: still open, and unsolved unless the solution is among them. */
function rewind<P extends Post>(thread: Thread, posts: P[]): Omit<Thread, "posts"> & { posts: P[] } {
  const solution = posts.some(({ number }) => number === thread.solution) ? thread.solution : null;
  return { ...thread, closed: false, archived: false, solution, posts };
}

function apply(write: Write, posts: OpenPost[], record: TopicRecord, { botName }: Scope): OpenPost[] {
  const content = { ...withMarker(write.text, write.marker), source: write.text };
  if (write.action === "edit") return posts.map((post) => (post.id === write.post.id ? { ...post, ...content } : post));
  const last = posts.at(-1) as OpenPost;
  // Fractions put it between two real posts, whose ids and numbers stay as they are.
  const place = { id: last.id + 0.01, number: last.number + 0.01, replyTo: write.replyTo };
  record.claims[write.marker.key] = { state: "posted", postId: place.id };
  const rest = { author: botName, staff: true, uploads: [], attachments: [], hidden: false, deleted: false };
  return [...posts, { ...last, ...rest, ...place, ...content, kind: write.whisper ? "whisper" : "regular" }];
}

function emptyRecord({ id }: Thread): TopicRecord {
  return { topicId: id, loadedAt: 0, claims: {}, cases: [], reanalysis: null, outcome: null };
}

function settingsAt({ createdAt }: Post, scope: Scope): PlanSettings {
  return { ...scope, mode: "reply", now: createdAt };
}
