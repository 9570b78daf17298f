import type { Post } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { type ModelRequest, needsModel, writeRequest } from "../model/index.ts";
import type { KeptReading, TopicRecord } from "../store/index.ts";
import { assess } from "./case/assess.ts";
import { findSilence } from "./case/follow.ts";
import { isCommand } from "./case/post-event.ts";
import { dropQuotes, hashWords, readPost } from "./case/reader.ts";
import { findAdvice } from "./case/state.ts";
import { findOpening, findState } from "./case/timeline.ts";
import { type Case, postsUpTo } from "./history/cases.ts";
import { readTopic, type Topic } from "./history/topic.ts";
import type { OpenThread, PlanSettings } from "./types.ts";

/** A post for the language model to read. `fallback` is what to keep for it if the model gives no reading. */
export type PostToAsk = { number: number; request: ModelRequest; fallback: KeptReading };

/** Of one case, in one look. */
const MAX_POSTS = 5;

/**
 * The posts that the language model should read before `plan` does. A post that an earlier look has handled is never
 * among them, so a model that is turned on, or comes back, changes nothing that was decided without it.
 */
export function selectPostsToAsk(
  thread: OpenThread,
  record: TopicRecord,
  knowledge: Knowledge,
  settings: PlanSettings,
): PostToAsk[] {
  const topic = readTopic({ thread, record, knowledge, settings });
  return topic.cases.flatMap((supportCase) => {
    const { posts, hashes, recorded, replies } = supportCase;
    const unhandled = posts.slice(hashes.indexOf(recorded?.evidence ?? "") + 1).slice(-MAX_POSTS);
    if (unhandled.length === 0 || (replies.length === 0 && !findOpening(supportCase, topic))) return [];
    if (findSilence(supportCase, findState(supportCase, topic), topic)) return [];
    return unhandled.flatMap((post) => prepareRequest(post, supportCase, topic) ?? []);
  });
}

function prepareRequest(post: Post, supportCase: Case, topic: Topic): PostToAsk | null {
  const replies = supportCase.replies.filter(({ readTo }) => readTo < post.id);
  const state = findState({ ...supportCase, posts: postsUpTo(supportCase, post.id), replies }, topic);
  const isFollowUp = state.said.length > 0;
  const hash = hashWords(post, isFollowUp, topic);
  const kept = topic.record.readings?.[post.number];
  if (kept?.hash === hash || isCommand(post, topic)) return null;
  const [reading] = readPost(post, topic, { isFollowUp });
  if (state.stage === "solved" && !reading.onTopic) return null;
  if (!needsModel(reading, assess(state, topic), isFollowUp)) return null;

  const { faults: causes = [], requests = [] } = findAdvice(state)?.marker ?? {};
  const move = state.said.at(-1)?.marker?.move;
  const question = move === "asked-if-solved" || move === "asked-if-failing" ? move : null;
  const lastReply = isFollowUp ? { causes, requests, question } : null;
  const secrets = supportCase.posts.flatMap((other) => readPost(other, topic)).flatMap((text) => text.secrets);
  // If the model is down when an answered post is edited, the reply must not lose what it rests on.
  const earlier = replies.length < supportCase.replies.length ? kept?.reading : null;
  return {
    number: post.number,
    request: writeRequest(dropQuotes(post, topic), lastReply, secrets, topic.knowledge),
    // The edit may have moved the lines.
    fallback: { hash, reading: earlier ? { ...earlier, causes: earlier.causes.map(withoutLine) } : null },
  };
}

function withoutLine<Cause extends { line: number }>(cause: Cause): Cause {
  return { ...cause, line: 0 };
}
