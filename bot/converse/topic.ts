import { isByBot, type Post, QUIET_MS, type Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { CaseOutcome, TopicRecord } from "../store/index.ts";
import { type Case, gatherCases } from "./cases.ts";
import { type Mention, readMention } from "./commands.ts";
import { type Order, readHistory } from "./history.ts";
import type { Reader } from "./reader.ts";
import type { PlanSettings, Write } from "./types.ts";

export type Call = Mention & { post: Post };

/** A topic as it stands, before any post is read for evidence. */
export type Topic = {
  thread: Thread;
  record: TopicRecord;
  knowledge: Knowledge;
  settings: PlanSettings;
  cases: Case[];
  orders: Order[];
  /** Every post that mentions the bot, by its id. */
  calls: Map<number, Call>;
};

/** A plan in the making. Each step adds to the cases' replies and to the orders, so the next sees what it did. */
export type Desk = Topic & { reader: Reader; writes: Write[]; outcomes: Map<Case, CaseOutcome> };

export function surveyTopic(thread: Thread, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings): Topic {
  const calls = new Map<number, Call>();
  for (const post of thread.posts) {
    if (post.kind === "action" || post.hidden || post.deleted || isByBot(post, settings)) continue;
    const mention = readMention(post.text, settings.botName, knowledge);
    if (mention) calls.set(post.id, { ...mention, post });
  }
  const { replies, orders } = readHistory(thread.posts, record, settings, ({ id }) => Boolean(calls.get(id)?.name));
  return { thread, record, knowledge, settings, calls, orders, cases: gatherCases(thread, replies, record, settings) };
}

/** The recent mentions that have had no answer, oldest first. */
export function findOpenCalls({ calls, orders, settings }: Topic): Call[] {
  const answered = new Set(orders.map((order) => order.post));
  return [...calls.values()].filter(({ post }) => !answered.has(post.id) && settings.now - post.updatedAt <= QUIET_MS);
}

/** Whose part of the topic a post replies to, through any replies by the bot and by staff. */
export function findAddressed(post: Post, { thread, cases }: Topic): Case | undefined {
  const byNumber = new Map(thread.posts.map((one) => [one.number, one]));
  for (let child = post; ; ) {
    const parent = byNumber.get(child.replyTo ?? 0);
    if (!parent || parent.number >= child.number) return undefined;
    const answered = cases.find(({ replies }) => replies.some((reply) => reply.post === parent));
    const own = cases.find(({ author }) => author === parent.author);
    if (answered || (own && (!parent.staff || own.isOpener || own.replies.length > 0))) return answered ?? own;
    child = parent;
  }
}
