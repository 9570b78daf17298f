import { addsNothing, isBarePlea } from "../converse/index.ts";
import { isWorthALook } from "../diagnose/index.ts";
import { holdsMention, isByBot, isInScope, type Notice, QUIET_MS, type Scope } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { Store, TopicQueue } from "../store/index.ts";

type Dependencies = {
  store: Pick<Store, "follow" | "isFollowed" | "isKnown" | "load">;
  queue: TopicQueue;
  getKnowledge: () => Knowledge;
  scope: Scope;
};

/** Queues the notice's topic if it is worth a forum request, and says whether it did. */
export type Intake = (notice: Notice, options: { wake: boolean }) => Promise<boolean>;

/** "follow" also makes every later post of the topic worth a look. A topic is known once it has a record. */
type Interest = "follow" | "look" | "if-followed" | "if-known" | "if-unknown" | "none";

/** A longer post is left to a worker, since reading it here would keep the webhook waiting. */
const MAX_BRIEF_POST_LENGTH = 1000;

export function createIntake({ store, queue, getKnowledge, scope }: Dependencies): Intake {
  return async (notice, options) => {
    const { topicId } = notice;
    const knowledge = getKnowledge();
    const interest = findInterest(notice, knowledge, scope);
    if (interest === "none") return false;
    if (interest === "if-followed" && !(await store.isFollowed(topicId))) return false;
    if (interest === "if-known" && !(await store.isKnown(topicId))) return false;
    if (interest === "if-unknown" && (await store.isKnown(topicId))) return false;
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
  const { change, post } = notice;
  const isOld = Date.now() - notice.createdAt >= QUIET_MS;
  const isOwn = post !== null && isByBot(post, scope);
  if (post?.kind === "action") return "none";
  if (change === "created") {
    if (!isInScope(notice, scope)) return "none";
    // Redis has lost a topic in which the bot has posted.
    if (isOwn) return "if-unknown";
    if (!post) return isOld ? "if-followed" : "look";
    if (isWanted(notice, post, knowledge, scope)) return "follow";
    return post.kind === "whisper" ? "none" : "if-followed";
  }
  if (change === "edited" && isOwn) return "none";

  // Whatever its words and wherever its topic is now, the change may take back text that the bot has quoted or kept.
  if (!isInScope(notice, scope) || change === "status") return "if-known";
  if (change === "edited" && post && isWanted(notice, post, knowledge, scope)) return "follow";
  // Redis may no longer know a topic that is older than the sweep looks back.
  if (post) return isOld ? "look" : "if-known";
  // A topic's edit may have changed its first post, or moved it into scope, and the notice does not tell.
  return change === "edited" && !isOld ? "look" : "if-known";
}

function isWanted({ title }: Notice, post: NonNullable<Notice["post"]>, knowledge: Knowledge, scope: Scope): boolean {
  if (holdsMention(post.text, scope.botName)) return true;
  if (post.kind === "whisper") return false;
  // Most images on a forum have nothing to do with Redis, so an image counts only if the post's words do.
  const text = `${title}\n\n${post.text}`;
  const isPlea = post.uploads.length > 0 && post.number === 1 && isBarePlea(text, knowledge);
  return post.uploads.some(({ image }) => !image) || isPlea || isWorthALook(text, knowledge);
}

function isBrief({ post }: Notice): boolean {
  return post !== null && post.number > 1 && post.text.length <= MAX_BRIEF_POST_LENGTH;
}
