import type { Post, Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { TopicRecord } from "../store/index.ts";
import { type Context, createReader } from "./assess/reader.ts";
import { reanalyzeForOperator } from "./commands/reanalyze.ts";
import { answerMention, runCommand } from "./commands/run-command.ts";
import { applyDecision, type Decision } from "./decide/decision.ts";
import { followCase } from "./decide/follow.ts";
import { findReasonToKeepQuiet, findReasonToStayOut } from "./decide/when-to-stay-silent.ts";
import { listOutcomes, listWrites } from "./diff.ts";
import { type Case, hasChanged } from "./history/cases.ts";
import { findAddressed, findOpenMentions, readTopic, type Topic } from "./history/topic.ts";
import type { OpenThread, Plan, PlanSettings } from "./types.ts";

/** Works out what the bot should have said in a topic and has not. */
export function plan(thread: OpenThread, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings): Plan {
  const reason = findReasonToStayOut(thread, settings);
  if (reason !== null) return { writes: [], cases: [], summary: reason };
  const topic = readTopic(thread, record, knowledge, settings);
  const { decisions, decided } = decideAll({ ...topic, reader: createReader(thread, knowledge) });
  const writes = listWrites(decisions);
  const summary = [...new Set(decisions.flatMap(({ summary }) => summary ?? []))].join(" ");
  return { writes, cases: listOutcomes(decided, writes), summary: summary || "The topic has no case." };
}

/** The posts whose attachments `plan` will read. Each file costs a forum request. */
export function selectPostsToOpen(
  thread: Thread,
  record: TopicRecord,
  knowledge: Knowledge,
  settings: PlanSettings,
): Post[] {
  const hasUploads = ({ uploads }: Post): boolean => uploads.length > 0;
  if (findReasonToStayOut(thread, settings) !== null || !thread.posts.some(hasUploads)) return [];
  const topic = readTopic(thread, record, knowledge, settings);
  const mentions = findOpenMentions(topic);
  const named = mentions
    .filter(({ name, post }) => post.staff && (name === "reanalyze" || name === "explain"))
    .flatMap(({ post }) => [findAddressed(post, topic), topic.cases.find(({ isOpener }) => isOpener)]);
  const asked = new Set([...named, ...findRequested(topic)]);
  const mayWake = mentions.some(({ name }) => name === "unmute");
  const isDue = (one: Case): boolean => hasChanged(one) && (mayWake || findReasonToKeepQuiet(one, topic) === null);
  return topic.cases.filter((one) => asked.has(one) || isDue(one)).flatMap(({ posts }) => posts.filter(hasUploads));
}

/** Each decision sees the topic as the ones before it leave it. */
function decideAll(context: Context): { decisions: Decision[]; decided: Topic } {
  const decisions: Decision[] = [];
  let now = context;
  function take(decision: Decision | null): void {
    if (!decision) return;
    decisions.push(decision);
    now = applyDecision(now, decision);
  }

  // Commands come first, so that a `mute` also stops the reply that was about to be written.
  const mentions = findOpenMentions(context);
  for (const mention of mentions) if (mention.name) take(runCommand(mention, now));
  const requested = findRequested(now);
  const others = now.cases.filter((one) => !requested.includes(one));
  for (const one of requested) take(reanalyzeForOperator(one, requested.length > 1, now));
  for (const one of others) {
    const decision = followCase(one, now);
    const isBystander = !one.isOpener && one.replies.length + decision.replies.length === 0;
    take(isBystander ? { ...decision, summary: undefined } : decision);
  }
  for (const mention of mentions) if (!mention.name) take(answerMention(mention, now));
  return { decisions, decided: now };
}

/** An operator names only the topic, so their request covers its opener and whoever else the bot has answered. */
function findRequested({ record, cases }: Topic): Case[] {
  if (record.reanalysis === null) return [];
  return cases.filter(({ isOpener, replies, posts }) => posts.length > 0 && (isOpener || replies.length > 0));
}
