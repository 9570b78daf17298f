/**
 * A thread becomes a plan in three steps. `history/` sorts its posts into cases, and reads what the bot has done.
 * `commands/` runs the new commands. `case/` plays each case through its state machine, and pays what it is owed.
 */
import type { Diagnosis } from "../diagnose/index.ts";
import { isInScope } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { TopicRecord } from "../store/index.ts";
import { assess } from "./case/assess.ts";
import { findReasonToStayOut, followCase } from "./case/follow.ts";
import { holdsOutput, readPost } from "./case/reader.ts";
import { findOpening, findState } from "./case/timeline.ts";
import { finishWrites, withWrites } from "./case/writes.ts";
import { describeReanalysis } from "./commands/reanalyze.ts";
import { answerMention, type Command, createAnswer, findTarget, runCommand } from "./commands/run-command.ts";
import type { Case } from "./history/cases.ts";
import { parseKey } from "./history/keys.ts";
import { findOpenMentions, findRequested, readTopic, type Topic } from "./history/topic.ts";
import type { Memo, OpenThread, Plan, PlanSettings, TopicInput, Write } from "./types.ts";

type Reanalysis = { command: Command; caseName: string };

/** Works out what the bot should have said in a topic and has not. Whoever plans a growing thread can share a `memo`. */
export function plan(
  thread: OpenThread,
  record: TopicRecord,
  knowledge: Knowledge,
  settings: PlanSettings,
  memo?: Memo,
): Plan {
  const given = readTopic({ thread, record, knowledge, settings }, memo);
  const reason = findReasonToStayOut(given);
  // Commands come first, so that a `mute` also stops the reply that was about to be written.
  const { topic, writes, reanalyses, summaries } = runCommands(given, reason === null);
  const requested = reason === null ? findRequested(topic) : [];
  const cases: Plan["cases"] = [];
  for (const candidate of topic.cases.filter((supportCase) => isWorthFollowing(supportCase, topic))) {
    // A bystander's case takes its id from the post that opens it, which need not be their first.
    const isKnown = candidate.recorded || candidate.replies.length > 0;
    const supportCase = { ...candidate, id: (!isKnown && findOpening(candidate, topic)?.id) || candidate.id };
    const commands = reanalyses.flatMap(({ command, caseName }) => (caseName === supportCase.name ? command : []));
    const isRequested = requested.includes(candidate);
    const commandId = commands[0]?.post.id;
    const followed = followCase(supportCase, topic, commandId ?? (isRequested ? record.reanalysis : null));
    // If the answer to a command fails, this shows the next run that the work has been done.
    const command = commandId === undefined ? {} : { command: { post: commandId } };
    writes.push(...followed.writes.map((write) => ({ ...write, marker: { ...write.marker, ...command } })));
    cases.push(followed.outcome);
    for (const { post, language } of commands) {
      const document = [describeReanalysis(supportCase, followed, language, topic)];
      const answer = createAnswer(post, "reanalyze", document, { language, case: supportCase.id }, topic);
      writes.push({ ...answer, needsPrevious: followed.writes.length > 0 });
    }
    // A request from the shell or the console gets its answer in the summary, not in a post.
    const prefix = requested.length > 1 ? `Post ${followed.outcome.postNumber}: ` : "";
    const isBystander = !supportCase.isOpener && supportCase.replies.length + followed.writes.length === 0;
    if (isRequested && !record.approved)
      summaries.push(prefix + describeReanalysis(supportCase, followed, "en", topic));
    else if (!isBystander) summaries.push(followed.summary);
  }
  const summary = reason ?? ([...new Set(summaries)].join(" ") || "The topic has no case.");
  return { writes: finishWrites(writes, topic), cases, summary };
}

/** The diagnosis of the opener's case as it now stands. Null when there is none, or it has been withdrawn. */
export function diagnoseOpener(input: TopicInput, memo?: Memo): Diagnosis | null {
  const topic = readTopic(input, memo);
  const opener = topic.cases.find(({ isOpener }) => isOpener);
  const state = opener && findState(opener, topic);
  return state && !state.isOverruled ? assess(state, topic) : null;
}

/** Each command sees the topic as those before it leave it. A re-analysis is left for when its case is followed. */
function runCommands(
  given: Topic,
  mayAnswer: boolean,
): { topic: Topic; writes: Write[]; reanalyses: Reanalysis[]; summaries: string[] } {
  const done = { topic: given, writes: [] as Write[], reanalyses: [] as Reanalysis[], summaries: [] as string[] };
  for (const mention of mayAnswer ? findOpenMentions(given) : []) {
    const { topic } = done;
    const target = findTarget(mention, topic);
    if (mention.name === "reanalyze" && mention.post.staff && target?.posts.length) {
      done.reanalyses.push({ command: mention, caseName: target.name });
      done.summaries.push('Ran "reanalyze".');
      continue;
    }
    const writes = mention.name === null ? answerMention(mention, topic) : runCommand(mention, target, topic);
    const { marker } = writes.at(-1) ?? {};
    const key = marker && parseKey(marker.key);
    if (!marker || key?.kind !== "command") continue;
    const cases = topic.cases.map((supportCase) =>
      supportCase === target ? withWrites(supportCase, writes) : supportCase,
    );
    done.topic = { ...topic, cases, commands: [...topic.commands, { ...key, marker }] };
    done.writes.push(...writes);
    done.summaries.push(`Ran "${key.name}".`);
  }
  return done;
}

/** A passer-by's words make no case. Their output is recorded, so that later knowledge does not answer it unasked. */
function isWorthFollowing(supportCase: Case, topic: Topic): boolean {
  const { isOpener, recorded, replies, posts } = supportCase;
  if (replies.length > 0 || recorded) return true;
  if (!isInScope(topic.thread, topic.settings)) return false;
  const hasOutput = !posts[0]?.staff && posts.some((post) => holdsOutput(readPost(post, topic)));
  return (isOpener && posts.length > 0) || hasOutput || findOpening(supportCase, topic) !== undefined;
}
