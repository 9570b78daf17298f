// The entries of `examples/`: real posts, each with the result that a moderator or a maintainer says it must get.
import { createHash } from "node:crypto";
import { dump } from "js-yaml";
import { type Diagnosis, type Trace, trace } from "../diagnose/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { suggest } from "../knowledge/load/index.ts";
import { read } from "../read/index.ts";
import { toExampleText } from "./post-text.ts";
import { describeReason, describeShortfall, nameSignals } from "./reasons.ts";

/** `name` is the file's, in `examples/`. `problem` says why the example fails today, if it does. */
export type ExampleFile = { name: string; yaml: string; problem: string | null };

const HOW_TO_SILENCE = `
    To keep the bot quiet on such posts, give the words that set them apart a signal, in signals/ours.yaml:
      our-no-failure: { line: [WORDS OF THE POST] }
    and name it in subject.yaml, which in an overlay is:
      extends: true
      silent: [..., our-no-failure]`;

/**
 * The file that pins a post's result: a cause, or with null, no reply. One post always gets the same name.
 * `texts` are the post and its author's later ones, of which those with output are added to it.
 */
export function draftExample(texts: readonly string[], cause: string | null, knowledge: Knowledge): ExampleFile {
  const hasOutput = (text: string): boolean => read(text, knowledge).blocks.some(({ kind }) => kind === "output");
  const post = toExampleText(texts.filter((text, at) => at === 0 || hasOutput(text)).join("\n\n"), knowledge);
  const id = `post-${createHash("sha256").update(post).digest("hex").slice(0, 8)}`;
  const example = cause === null ? { silent: true, post } : { is: cause, post };
  const yaml = `# Keep this file in the folder examples/ of your knowledge, and run \`podmedic knowledge check\`.
${dump({ [id]: example }, { lineWidth: -1 })}`;
  return { name: `${id}.yaml`, yaml, problem: judgeExample(example, knowledge) };
}

/** What is wrong with the post's result, and what to do about it. Null if it is right. */
export function judgeExample({ is, post }: { is?: string; post: string }, knowledge: Knowledge): string | null {
  if (is !== undefined && !knowledge.causes.has(is)) {
    const advice = suggest(is, knowledge.causes.keys(), "switch it on, or start it with `podmedic knowledge new`");
    return `there is no cause called "${is}"; ${advice}`;
  }
  const traced = trace([read(post, knowledge)], knowledge);
  const { verdict, faults } = traced.diagnosis;
  if (is === undefined ? verdict === "unrelated" : faults[0]?.id === is) return null;
  const got = describeResult(traced.diagnosis);
  return is === undefined
    ? `this post must get no reply, but gets ${got}${HOW_TO_SILENCE}`
    : `this post must get ${is}, but gets ${got}; ${adviseOn(is, traced)}`;
}

function describeResult({ verdict, faults: [fault], state }: Diagnosis): string {
  if (fault) return `${fault.id} (${fault.confidence}, by ${nameSignals(fault.proof)})`;
  return verdict === "unrelated"
    ? "no reply"
    : `a request for output${state ? ` (by ${nameSignals(state.proof)})` : ""}`;
}

function adviseOn(id: string, { onTopic, candidates, signals, diagnosis }: Trace): string {
  const file = `causes/${id}.yaml (in an overlay, with \`extends: true\`)`;
  if (!onTopic) return "it has none of the `words` in subject.yaml, so add one of its words there";
  const candidate = candidates.find((other) => other.id === id);
  const addSignal = `add a signal for the post's deciding line to ${file}, and name it under \`confirmed\` or \`likely\``;
  if (!candidate) return addSignal;
  const { reason, confidence } = candidate;
  const why = `${id} ${describeReason(reason)}`;
  const winner = diagnosis.faults[0]?.id;
  if (reason.kind === "ruled-out") return `${why}; narrow that in ${file}`;
  if (winner && (confidence === "confirmed" || confidence === "likely"))
    return `${why}; narrow ${winner}'s signals, give it a \`never\`, or add it to \`explains\` in ${file}`;
  return [why, describeShortfall(candidate, signals), addSignal].filter(Boolean).join("; ");
}
