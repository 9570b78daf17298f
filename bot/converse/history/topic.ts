import { isByBot, type Post, QUIET_MS, type Thread } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import type { TopicRecord } from "../../store/index.ts";
import type { PlanSettings } from "../types.ts";
import { type Case, gatherCases } from "./cases.ts";
import { type Mention, readMention } from "./mentions.ts";
import { type ExecutedCommand, readBotPosts } from "./replies.ts";

export type BotMention = Mention & { post: Post };

/** A topic's history: who posted what, and what the bot has done. No post has been read for evidence yet. */
export type Topic = {
  thread: Thread;
  record: TopicRecord;
  knowledge: Knowledge;
  settings: PlanSettings;
  cases: readonly Case[];
  commands: readonly ExecutedCommand[];
  /** By the id of their post. */
  mentions: ReadonlyMap<number, BotMention>;
};

export function readTopic(thread: Thread, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings): Topic {
  const mentions = new Map<number, BotMention>();
  for (const post of thread.posts) {
    if (post.kind === "action" || post.hidden || post.deleted || isByBot(post, settings)) continue;
    const mention = readMention(post.text, settings, knowledge);
    if (mention) mentions.set(post.id, { ...mention, post });
  }
  const commandIds = new Set([...mentions.values()].flatMap(({ name, post }) => (name ? post.id : [])));
  const { replies, commands } = readBotPosts(thread.posts, record, settings, commandIds);
  const cases = gatherCases(thread, replies, record, settings);
  return { thread, record, knowledge, settings, cases, commands, mentions };
}

/** The recent mentions that have had no answer, oldest first. */
export function findOpenMentions({ mentions, commands, settings }: Topic): BotMention[] {
  const answered = new Set(commands.map(({ post }) => post));
  return [...mentions.values()].filter(
    ({ post }) => !answered.has(post.id) && settings.now - post.updatedAt <= QUIET_MS,
  );
}

/** The case that a post replies to, directly or through replies by the bot and by staff. */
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
