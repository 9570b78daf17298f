import type { Text } from "../../knowledge/index.ts";
import type { Finding } from "../findings/ranking.ts";
import { prove } from "../hits/conditions.ts";
import { isFailing } from "../target/pods.ts";
import { distributionOf, namespaceOf } from "../target/target.ts";
import { fillText } from "./fill.ts";
import { chooseCheck, type Ladder } from "./ladder.ts";
import type { Request } from "./requests.ts";
import type { FixScope, HoldReason, Instruction } from "./steps.ts";

/** A finding that the reply sets out in full, with its fix. */
export interface Fault extends Finding {
  title: Text;
  why: Text;
  remarks: Text[];
  against?: Text;
  /** What the requested output shows if this is the cause. */
  expected?: { request: string; text: Text };
  /** What the fix is aimed at. The namespace is absent when the post has none, or several. */
  failingPods: string[];
  namespace?: string;
  rungs: Ladder["rungs"];
  /** The steps of all rungs. */
  fix: Instruction[];
  heldBack?: HoldReason;
  /** The remedy in a sentence, when its first rung is held back. */
  outline?: Text;
  /** What losing the data would mean. Known only for a distribution's own installation. */
  atStake?: Text;
  check?: Instruction;
  /** The written answers that apply to this poster: the cause's own, and then the general ones. */
  questions: { asks: string[]; answer: Text }[];
}

/** Chooses the texts of a cause that apply to this poster, and fills them in. */
export function describeFault(finding: Finding, ladder: Ladder, requests: readonly Request[], scope: FixScope): Fault {
  const { cause, target, matches, isConfirmed } = scope;
  const { rungs, heldBack, isUsable } = ladder;
  const fill = (text: Text | undefined): Text | undefined => (text && fillText(text, [scope])) ?? undefined;
  const against = isConfirmed ? undefined : cause.against.find((entry) => prove(entry.if, matches, cause.signals));
  const remarks = cause.remarks.filter((entry) => prove(entry.if, matches, cause.signals));
  const failing = target.pods.filter((pod) => isFailing(pod) && !pod.isUncreated);
  const [namespace, otherNamespace] = new Set(failing.map((pod) => namespaceOf(target, pod)));
  const deciding = requests.find(({ id }) => id === cause.proof?.from);
  const expected = fill(cause.proof);
  const questions = [...cause.questions, ...matches.knowledge.questions.values()].flatMap((question) => {
    const answer = prove(question.if, matches, cause.signals) && fill(question);
    return answer ? { asks: question.asks, answer } : [];
  });
  return {
    ...finding,
    title: cause.title,
    why: fill(cause.why) ?? {},
    remarks: remarks.flatMap((remark) => fill(remark) ?? []),
    against: fill(against),
    expected: deciding && expected && { request: deciding.id, text: expected },
    failingPods: failing.map(({ name }) => name),
    namespace: otherNamespace ? undefined : namespace,
    rungs,
    fix: rungs.flat(),
    heldBack,
    outline: isUsable ? undefined : cause.outline,
    atStake: !target.isAmbiguous && target.origin === "own" ? distributionOf(matches)?.at_stake : undefined,
    check: isUsable ? chooseCheck(scope) : undefined,
    questions,
  };
}
