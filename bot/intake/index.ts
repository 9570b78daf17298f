import { addsNothing } from "../converse/index.ts";
import { isWorthALook } from "../diagnose/index.ts";
import { holdsMention, isByBot, isInScope, type Notice, QUIET_MS, type Scope } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { Store, TopicQueue } from "../store/index.ts";

type Dependencies = {
  store: Pick<Store, "follow" | "isFollowed" | "load">;
  queue: TopicQueue;
  getKnowledge: () => Knowledge;
  scope: Scope;
};

/** Queues the notice's topic if it is worth a forum request, and says whether it did. */
export type Intake = (notice: Notice, options: { wake: boolean }) => Promise<boolean>;

/** "follow" also makes every later post of the topic worth a look. */
type Interest = "follow" | "look" | "if-followed" | "none";

/** A longer post is left to a worker, since reading it here would keep the webhook waiting. */
const MAX_BRIEF_POST_LENGTH = 1000;

export function createIntake({ store, queue, getKnowledge, scope }: Dependencies): Intake {
  return async (notice, options) => {
    const { topicId } = notice;
    const knowledge = getKnowledge();
    const interest = findInterest(notice, knowledge, scope);
    if (interest === "none") return false;
    if (interest === "if-followed" && !(await store.isFollowed(topicId))) return false;
    if (isBrief(notice) && addsNothing(notice, await store.load(topicId), knowledge, scope)) return false;
    await Promise.all([interest === "follow" && store.follow(topicId), queue.add(topicId, options)]);
    return true;
  };
}

/** Whether the notice would queue a topic that the bot does not follow yet. */
export function isWorthReading(notice: Notice, knowledge: Knowledge, scope: Scope): boolean {
  return ["follow", "look"].includes(findInterest(notice, knowledge, scope));
}

function findInterest(notice: Notice, knowledge: Knowledge, scope: Scope): Interest {
  if (!isInScope(notice, scope)) return "none";
  if (notice.change === "removed") return "if-followed";
  const { post } = notice;
  // A topic's edit may have changed its first post, or moved it into scope, and the notice does not tell.
  if (!post) return Date.now() - notice.createdAt < QUIET_MS ? "look" : "if-followed";
  if (post.kind === "action" || isByBot(post, scope)) return "none";
  if (post.kind === "whisper") return holdsMention(post.text, scope.botName) ? "follow" : "none";
  const wanted =
    // Most images on a forum have nothing to do with Redis, so an image counts only if the post's words do.
    post.uploads.some(({ image }) => !image) ||
    isWorthALook(`${notice.title}\n\n${post.text}`, knowledge) ||
    holdsMention(post.text, scope.botName);
  return wanted ? "follow" : "if-followed";
}

function isBrief({ post }: Notice): boolean {
  return post !== null && post.number > 1 && post.text.length <= MAX_BRIEF_POST_LENGTH;
}
