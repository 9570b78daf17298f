import type { Cause } from "../../knowledge/index.ts";
import type { Matcher } from "../matcher.ts";
import type { Finding, Proof } from "../types.ts";
import { advise as describeFault, versionsThatMatter } from "./advice.ts";
import { askersFor, chooseRequests } from "./requests.ts";
import type { Advice } from "./types.ts";

/** What the earlier stages found. */
export interface Situation {
  /** Ranked, the surest first. */
  findings: readonly Finding[];
  /** The findings that make the diagnosis. */
  leading: readonly Finding[];
  states: readonly { id: string; proof: Proof }[];
  /** Outdated evidence, to ask for again before anything else. */
  askAgain: readonly string[];
}

export const NO_ADVICE: Advice = { faults: [], requests: [], versionsWanted: [] };

export function advise({ findings, leading, states, askAgain }: Situation, matcher: Matcher): Advice {
  const { knowledge } = matcher.around;
  const causeOf = ({ id }: Finding): Cause => knowledge.causes.get(id) as Cause;
  const askers = [{ ask: askAgain, weight: 6, hits: [] }, ...askersFor(leading, findings, states, knowledge)];
  const requests = chooseRequests(askers, matcher);
  return {
    faults: leading.map((finding) => describeFault(finding, causeOf(finding), requests, matcher)),
    requests,
    versionsWanted: [...new Set(leading.flatMap((finding) => versionsThatMatter(causeOf(finding), matcher)))],
  };
}
