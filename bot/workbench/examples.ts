import { diagnose, type Trace, trace } from "../diagnose/index.ts";
import type { Cause, EntryProblem, Knowledge } from "../knowledge/index.ts";
import { read } from "../read/index.ts";
import { describeReason, describeShortfall } from "./reasons.ts";

type Example = Cause["examples"][number];

/** A cause needs a post that it fits, and a near miss that it must leave alone. */
export function checkExampleKinds({ examples }: Cause): EntryProblem[] {
  const wanted = [
    !examples.some(({ is }) => is !== "none") && "no example; add a post that shows this failure, with `is: confirmed`",
    !examples.some(({ is }) => is === "none") && "no near miss; add a similar post that is not this, with `is: none`",
  ];
  return wanted.flatMap((message) => (message ? { path: ["examples"], message } : []));
}

/** Each example must get the confidence that it states, and from `likely` up its cause must come first. */
export function runExamples(id: string, knowledge: Knowledge): EntryProblem[] {
  return (knowledge.causes.get(id)?.examples ?? []).flatMap((example, at) => {
    const message = judge(id, example, knowledge);
    return message ? { path: ["examples", at], message } : [];
  });
}

function judge(id: string, { is, post }: Example, knowledge: Knowledge): string | null {
  const readings = [read(post, knowledge)];
  const { findings } = diagnose(readings, knowledge);
  const own = findings.find((finding) => finding.id === id);
  if (own && is === "none") {
    const signals = own.proof.signals.map(({ name }) => name).join(" and ");
    return `this near miss is ${own.confidence}, by ${signals}; narrow the signal with \`of\` or \`except\`, or add a \`never\``;
  }
  if ((own?.confidence ?? "none") !== is) {
    const why = explainMiss(id, is, trace(readings, knowledge));
    return `this example is ${own?.confidence ?? "not matched"}, but should be ${is}: ${why}`;
  }
  const winner = findings[0]?.id;
  if (is === "none" || is === "possible" || winner === id) return null;
  return `this example is won by ${winner}; narrow that entry's signals, or list it in this one's \`explains\``;
}

function explainMiss(id: string, is: Example["is"], { onTopic, candidates, signals }: Trace): string {
  if (!onTopic) return "it has none of the `words` in subject.yaml; add the command that printed it";
  const candidate = candidates.find((other) => other.id === id);
  if (candidate?.reason.kind === "ruled-out" || candidate?.reason.kind === "no-failure")
    return `it ${describeReason(candidate.reason)}; fix the post or the entry`;
  const unused = signals.find(({ cause, hits, blockedBy }) => cause === id && hits.length > 0 && !blockedBy);
  if (unused && !candidate) return `${unused.name} matches, but no alternative starts with it; name it under \`${is}\``;
  const blocked = signals.find(({ cause, blockedBy }) => cause === id && blockedBy);
  if (blocked)
    return `the text of ${blocked.name} is there, but fails \`${blocked.blockedBy?.join("`, `")}\`; fix the post or the signal`;
  if (!candidate) return "none of its own signals matches; compare them with the post by `podmedic analyze --explain`";
  const isTooSure = candidate.confidence === "confirmed" || (candidate.confidence === "likely" && is === "possible");
  const shortfall = isTooSure ? null : describeShortfall(candidate, signals);
  return `${shortfall ?? "a surer level holds"}; fix the level or \`is\``;
}
