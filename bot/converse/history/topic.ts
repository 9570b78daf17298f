import { isByBot, type Post, QUIET_MS } from "../../forum/index.ts";
import type { Memo, TopicInput } from "../types.ts";
import { type Case, gatherCases } from "./cases.ts";
import { type Mention, readMention } from "./mentions.ts";
import { listMovedAuthors, restoreIds } from "./moved-posts.ts";
import { type ExecutedCommand, readBotPosts } from "./replies.ts";
import { readMarkers, type TopicMarkers } from "./topic-markers.ts";

export type BotMention = Mention & { post: Post };

/** A topic's history: who posted what, and what the bot has done. No post has been read for evidence yet. */
export type Topic = TopicInput & {
  /** By the number of their post. */
  markers: TopicMarkers["markers"];
  formerTitles: TopicMarkers["formerTitles"];
  /** Keeps a post from being read, and a case from being diagnosed, a second time. */
  memo: Memo;
  cases: readonly Case[];
  /** Oldest first. */
  commands: readonly ExecutedCommand[];
  /** By the id of their post. */
  mentions: ReadonlyMap<number, BotMention>;
};

/** How many of one member's commands in a topic are answered within an hour. */
const MAX_COMMANDS_PER_HOUR = 3;
const HOUR_MS = 3_600_000;

export function createMemo(): Memo {
  const made = new Map<string, unknown>();
  return <Value>(key: string, make: () => Value): Value => {
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Value;
  };
}

export function readTopic(given: TopicInput, memo = createMemo()): Topic {
  const { knowledge, settings } = given;
  const { markers, formerTitles, record } = readMarkers(given);
  const { thread, copied } = restoreIds(given.thread, markers);
  const mentions = new Map<number, BotMention>();
  for (const post of thread.posts) {
    if (post.kind === "action" || post.hidden || post.deleted || isByBot(post, settings)) continue;
    const mention = memo(`mention ${post.id}`, () => readMention(post.text, settings, knowledge));
    if (mention) mentions.set(post.id, { ...mention, post });
  }
  const commandIds = new Set([...mentions.values()].flatMap(({ name, post }) => (name ? post.id : [])));
  const own = readBotPosts({ ...given, thread }, markers, commandIds);
  const answered = own.commands.map(({ answer, ...command }) => {
    const givenIn = command.marker?.topic ?? thread.id;
    return { ...command, only: answer && givenIn !== thread.id ? listMovedAuthors(answer, given.thread) : null };
  });
  const commands = [...answered, ...listUnanswered([...mentions.values()])].sort((a, b) => a.post - b.post);
  const cases = gatherCases({ ...given, thread, record }, own.replies, memo).map((supportCase) => ({
    ...supportCase,
    isMoved: copied.has(supportCase.id),
  }));
  return { ...given, thread, record, cases, commands, mentions, markers, formerTitles, memo };
}

/**
 * Answers count against the bot's hourly limit, so one member's commands beyond their share get no answer. They still
 * take effect, so a `mute` among them holds. The first `wrong` in an hour is always answered.
 */
function listUnanswered(mentions: readonly BotMention[]): ExecutedCommand[] {
  const recent = new Map<string, BotMention[]>();
  return mentions.flatMap((mention) => {
    const { post, name } = mention;
    if (post.staff || !name) return [];
    const earlier = (recent.get(post.author) ?? []).filter((other) => post.createdAt - other.post.createdAt < HOUR_MS);
    recent.set(post.author, [...earlier, mention]);
    if (earlier.length < MAX_COMMANDS_PER_HOUR || (name === "wrong" && !earlier.some((other) => other.name === name)))
      return [];
    return { kind: "command", post: post.id, name, case: post.id, marker: null };
  });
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
  if (post.replyTo === null) return undefined;
  const byNumber = new Map(thread.posts.map((other) => [other.number, other]));
  for (let child = post; ; ) {
    const parent = byNumber.get(child.replyTo ?? 0);
    if (!parent || parent.number >= child.number) return undefined;
    const answered = cases.find(({ replies }) => replies.some((reply) => reply.post === parent));
    const own = cases.find(({ posts, author }) => (author ? author === parent.author : posts.includes(parent)));
    if (answered || (own && (!parent.staff || own.isOpener || own.replies.length > 0))) return answered ?? own;
    child = parent;
  }
}

/** An operator names only the topic, so their request covers its opener and whoever else the bot has answered. */
export function findRequested({ record, cases }: Topic): Case[] {
  if (record.reanalysis === null) return [];
  if (record.approved) return cases.filter(({ id, posts }) => id === record.approved && posts.length > 0);
  return cases.filter(({ isOpener, replies, posts }) => posts.length > 0 && (isOpener || replies.length > 0));
}
