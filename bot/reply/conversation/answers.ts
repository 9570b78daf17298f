import type { Knowledge } from "../../knowledge/index.ts";
import { type Block, group, list } from "../document.ts";
import type { Voice } from "../voice.ts";
import { joinClauses, nameCauses } from "../words.ts";

type Faults = { id: string; confidence: string }[];

/** What came of a re-analysis. */
export interface Review {
  result:
    | "posted"
    | "updated"
    | "retracted"
    | "unchanged"
    | "no-failure"
    | "recovered"
    | "solved"
    | "rejected"
    | "removed"
    | "rewritten";
  /** Null when no reply stood before. */
  before: Faults | null;
  after: Faults;
}

export function writeReview({ result, before, after }: Review, voice: Voice, knowledge: Knowledge): string {
  const describe = (faults: Faults): string => {
    const named = faults.map(({ id, confidence }) =>
      voice.say(`rated-${confidence}`, { title: nameCauses([id], voice, knowledge) }),
    );
    return joinClauses(named, voice) || voice.say("no-diagnosis");
  };
  const outcome = voice.say(`review-${result}`);
  if (result !== "posted" && result !== "updated") return outcome;
  const [was, now] = [before && describe(before), describe(after)];
  const phrase = was === null ? "review-result" : was === now ? "review-same" : "review-change";
  return voice.sentences([outcome, voice.say(phrase, { was: was ?? "", now })]);
}

export function writeHelp(commands: readonly string[], bot: string, voice: Voice): Block {
  const rows = commands.map((name) => `\`${voice.say(`word-${name}`).split(/[,，]/)[0]}\`${voice.say(`help-${name}`)}`);
  return group(voice.say("help", { bot }), list(rows));
}
