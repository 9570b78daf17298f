/** Whether someone whom the bot has never answered still wants help, long after they asked. */
import { isByBot, type Post } from "../../forum/index.ts";
import { hasWords, onlyKeepsOrder } from "../../read/index.ts";
import { type Case, isPublic } from "../history/cases.ts";
import type { Topic } from "../history/topic.ts";
import { holdsOutput, readPost } from "./reader.ts";
import { findOpening } from "./timeline.ts";

/** Nudges and fellow sufferers aside, the last word in the topic is the asker's, and it does not end the matter. */
export function awaitsAnswer({ posts, replies }: Case, topic: Topic): boolean {
  const people = topic.thread.posts.filter((post) => isPublic(post) && !isByBot(post, topic.settings));
  const last = people.findLast((post) => (posts.includes(post) ? !isNudge(post, topic) : mayBeAnswer(post, topic)));
  if (replies.length > 0 || !last) return replies.length === 0;
  return last === posts[0] || (posts.includes(last) && stillAsks(last, topic));
}

/** Whether a later post of the asker's is anything but thanks, good news or a request to stop. */
export function stillAsks(post: Post, topic: Topic): boolean {
  const readings = readPost(post, topic, { isFollowUp: true });
  const [{ statement }] = readings;
  const saysLittle = statement.says === "nudge" || (statement.says === "other" && !holdsOutput(readings));
  if (saysLittle) return has("hints-nudge", post, topic) || !has("thanks", post, topic);
  return statement.says !== "solved" && statement.says !== "stop";
}

function mayBeAnswer(post: Post, topic: Topic): boolean {
  const [reading] = readPost(post, topic, { isFollowUp: true });
  if (post.staff) return !onlyKeepsOrder(reading, topic.knowledge);
  const isAsking = reading.statement.says === "question" || has("me-too", post, topic);
  const opensCase = topic.cases.some((other) => other.posts.includes(post) && findOpening(other, topic) === post);
  return !isAsking && !opensCase && !isNudge(post, topic);
}

function isNudge(post: Post, topic: Topic): boolean {
  const [{ statement }] = readPost(post, topic, { isFollowUp: true });
  return statement.says === "nudge" || (statement.says === "other" && has("hints-nudge", post, topic));
}

function has(list: string, post: Post, topic: Topic): boolean {
  const [{ clauses }] = readPost(post, topic, { isFollowUp: true });
  return clauses.some(({ text }) => hasWords(list, text, topic.knowledge));
}
