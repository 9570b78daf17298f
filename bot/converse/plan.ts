import type { Post, Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { createVoice, writeReview } from "../reply/index.ts";
import type { TopicRecord } from "../store/index.ts";
import type { Case } from "./cases.ts";
import { followCase, hasChanged } from "./follow.ts";
import { answerMention, runCommand } from "./obey.ts";
import { listOutcomes } from "./outbox.ts";
import { createReader } from "./reader.ts";
import { reanalyzeCase } from "./reanalyze.ts";
import { findReasonToKeepQuiet, findReasonToStayOut } from "./restraint.ts";
import { type Desk, findAddressed, findOpenCalls, surveyTopic, type Topic } from "./topic.ts";
import type { OpenThread, Plan, PlanSettings } from "./types.ts";

/** The posts whose attachments `plan` will read. Each file costs a forum request. */
export function selectPostsToOpen(
  thread: Thread,
  record: TopicRecord,
  knowledge: Knowledge,
  settings: PlanSettings,
): Post[] {
  if (findReasonToStayOut(thread, settings) !== null || !thread.posts.some(hasUploads)) return [];
  const topic = surveyTopic(thread, record, knowledge, settings);
  const calls = findOpenCalls(topic);
  const named = calls
    .filter(({ name, post }) => post.staff && (name === "reanalyze" || name === "explain"))
    .flatMap(({ post }) => [findAddressed(post, topic), topic.cases.find(({ isOpener }) => isOpener)]);
  const asked = new Set([...named, ...findRequested(topic)]);
  const mayWake = calls.some(({ name }) => name === "unmute");
  const isDue = (one: Case): boolean => hasChanged(one) && (mayWake || findReasonToKeepQuiet(one, topic) === null);
  return topic.cases.filter((one) => asked.has(one) || isDue(one)).flatMap(({ posts }) => posts.filter(hasUploads));
}

/** Works out what the bot should have said in a topic and has not. */
export function plan(thread: OpenThread, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings): Plan {
  const reason = findReasonToStayOut(thread, settings);
  if (reason !== null) return { writes: [], cases: [], summary: reason };
  const topic = surveyTopic(thread, record, knowledge, settings);
  const desk: Desk = { ...topic, reader: createReader(thread, knowledge), writes: [], outcomes: new Map() };

  // Commands come first, so that a `mute` also stops the reply that was about to be written.
  const calls = findOpenCalls(desk);
  const commands = calls.flatMap((call) => (call.name && runCommand(call, desk) ? `Ran "${call.name}".` : []));
  const requested = findRequested(desk);
  const reviews = requested.map((one) => review(one, desk, requested.length > 1));
  const followed = desk.cases.flatMap((one) => {
    if (requested.includes(one)) return [];
    const line = followCase(one, desk);
    return one.isOpener || one.replies.length > 0 ? line : [];
  });
  const mentions = calls.flatMap((call) => (!call.name && answerMention(call, desk) ? "A mention is answered." : []));

  const summary = [...new Set([...commands, ...reviews, ...followed, ...mentions])].join(" ");
  return { writes: desk.writes, cases: listOutcomes(desk), summary: summary || "The topic has no case." };
}

function hasUploads({ uploads }: Post): boolean {
  return uploads.length > 0;
}

/** An operator names only the topic, so their request covers its opener and whoever else the bot has answered. */
function findRequested({ record, cases }: Topic): Case[] {
  if (record.reanalysis === null) return [];
  return cases.filter(({ isOpener, replies, posts }) => posts.length > 0 && (isOpener || replies.length > 0));
}

function review(one: Case, desk: Desk, isOneOfSeveral: boolean): string {
  const { knowledge, record } = desk;
  const text = writeReview(
    reanalyzeCase(one, String(record.reanalysis), desk),
    createVoice("en", knowledge),
    knowledge,
  );
  return isOneOfSeveral ? `Post ${one.posts[0]?.number}: ${text}` : text;
}
