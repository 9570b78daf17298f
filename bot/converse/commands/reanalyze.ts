import type { Language } from "../../knowledge/index.ts";
import { createVoice, type Review, writeReview } from "../../reply/index.ts";
import { assess } from "../case/assess.ts";
import type { Followed } from "../case/follow.ts";
import { findAdvice } from "../case/state.ts";
import type { Case } from "../history/cases.ts";
import { listFaults } from "../history/marker.ts";
import { isAdvice } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";

/** Says what came of a re-analysis. `supportCase` is as it was before. */
export function describeReanalysis(supportCase: Case, followed: Followed, language: Language, topic: Topic): string {
  const said = supportCase.replies.findLast(isAdvice)?.marker;
  const before = said?.kind === "answer" ? listFaults(said) : null;
  const { faults } = followed.diagnosis ?? assess(followed.state, topic);
  const review = { result: findResult(followed, topic), before, after: faults };
  return writeReview(review, createVoice(language, topic.knowledge, topic.formerTitles));
}

function findResult({ writes, state, diagnosis }: Followed, { settings, commands }: Topic): Review["result"] {
  const advice = findAdvice(state);
  if (writes.length > 0 && settings.mode === "dry-run") return "dry-run";
  if (writes.some(({ action }) => action === "create")) return settings.mode === "whisper" ? "whispered" : "posted";
  if (writes.length > 0) return advice ? "updated" : "retracted";
  // An earlier run may have done the work, and then failed to answer the command.
  const command = advice?.marker?.command?.post;
  if (command && !commands.some(({ post }) => post === command)) return "updated";
  if (state.isOverruled) return "rejected";
  if (state.solution?.by === "output") return "recovered";
  if (state.solution?.by === "author" || diagnosis?.failure.reason === "solved") return "solved";
  if (!advice) return "no-failure";
  return advice.state === "gone" ? "removed" : advice.state === "edited" ? "rewritten" : "unchanged";
}
