import type { Diagnosis } from "../diagnose/index.ts";
import { isInScope } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { TopicRecord } from "../store/index.ts";
import { assess } from "./assess/assessment.ts";
import { type TopicContext, withReader } from "./assess/reader.ts";
import { postApproved, reanalyzeForOperator } from "./commands/reanalyze.ts";
import { answerMention, runCommand } from "./commands/run-command.ts";
import { applyDecision, type Decision } from "./decide/decision.ts";
import { followCase } from "./decide/follow.ts";
import { findReasonToStayOut } from "./decide/when-to-stay-silent.ts";
import { listOutcomes, listWrites } from "./diff.ts";
import { findOpenMentions, findRequested, readTopic } from "./history/topic.ts";
import type { OpenThread, Plan, PlanSettings, TopicInput } from "./types.ts";

/** Works out what the bot should have said in a topic and has not. */
export function plan(thread: OpenThread, record: TopicRecord, knowledge: Knowledge, settings: PlanSettings): Plan {
  const reason = findReasonToStayOut(thread, settings);
  if (reason !== null && !isInScope(thread, settings)) return { writes: [], cases: [], summary: reason };
  const context = withReader(readTopic({ thread, record, knowledge, settings }));
  // A topic is often closed when its solution is accepted, which the record should still show.
  if (reason !== null) return { writes: [], cases: listOutcomes(context, []), summary: reason };
  const { decisions, decided } = decideAll(context);
  const writes = listWrites(decisions, context);
  const summary = [...new Set(decisions.flatMap(({ summary }) => summary ?? []))].join(" ");
  return { writes, cases: listOutcomes(decided, writes), summary: summary || "The topic has no case." };
}

/** The diagnosis of the opener's case as it now stands. Null when there is none, or it has been withdrawn. */
export function diagnoseOpener(input: TopicInput): Diagnosis | null {
  const context = withReader(readTopic(input));
  const opener = context.cases.find(({ isOpener }) => isOpener);
  const assessment = opener && assess(opener, Infinity, context);
  return assessment && !assessment.isOverruled ? assessment.diagnosis : null;
}

/** Each decision sees the topic as the ones before it leave it. */
function decideAll(context: TopicContext): { decisions: Decision[]; decided: TopicContext } {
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
  const others = now.cases.filter((supportCase) => !requested.includes(supportCase));
  for (const supportCase of requested)
    take(
      context.record.approved
        ? postApproved(supportCase, now)
        : reanalyzeForOperator(supportCase, requested.length > 1, now),
    );
  for (const supportCase of others) {
    const decision = followCase(supportCase, now);
    const isBystander = !supportCase.isOpener && supportCase.replies.length + decision.replies.length === 0;
    take(isBystander ? { ...decision, summary: undefined } : decision);
  }
  for (const mention of mentions) if (!mention.name) take(answerMention(mention, now));
  return { decisions, decided: now };
}
