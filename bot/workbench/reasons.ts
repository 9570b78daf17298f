import type { Candidate, Proof, Reason, SignalTrace } from "../diagnose/index.ts";

const MAX_LINES_NAMED = 10;

const OUTRANKED = {
  confidence: "is surer",
  layer: "is as sure, in an earlier layer",
  order: "is as sure, and sorts first",
};

export function describeReason(reason: Reason): string {
  switch (reason.kind) {
    case "first":
      return "wins";
    case "second":
      return "is given too, as a separate fault";
    case "explained":
      return `follows from ${reason.by}`;
    case "outranked":
      return `loses to ${reason.by}, which ${OUTRANKED[reason.on]}`;
    case "unsure":
      return "is too unsure for a diagnosis";
    case "ruled-out":
      return `is ruled out by \`never\`: ${nameSignals(reason.by)}`;
    case "no-failure":
      return "fits, but nothing shows a watched pod failing";
    case "incomplete":
      return "has no alternative that holds in full";
  }
}

export function nameSignals({ signals }: Proof): string {
  return signals.map(({ name }) => name).join(" and ") || "what the post lacks";
}

/** What keeps a candidate from the nearest surer level. Null if it has none. */
export function describeShortfall({ id, short }: Candidate, signals: readonly SignalTrace[]): string | null {
  if (!short) return null;
  const blocking = short.unmet.flatMap(({ signal, negated }) => (negated ? nameWithLines(signal, id, signals) : []));
  const lacking = short.unmet.flatMap(({ signal, negated }) => (negated ? [] : signal));
  if (short.unmet.length === 0) lacking.push("the program's own output, from a pod that the post names");
  const parts = [
    blocking.length > 0 && `is blocked by ${blocking.join(" and ")}`,
    lacking.length > 0 && `would need, for example, ${lacking.join(" and ")}`,
  ];
  return `${short.of} ${parts.filter(Boolean).join(", and ")}`;
}

/** Such as "line 3", or "lines 3, 4". */
export function nameLines(numbers: readonly number[]): string {
  const named = numbers.slice(0, MAX_LINES_NAMED).join(", ");
  return `${numbers.length > 1 ? "lines" : "line"} ${named}${numbers.length > MAX_LINES_NAMED ? ", ..." : ""}`;
}

function nameWithLines(name: string, cause: string, signals: readonly SignalTrace[]): string {
  const named = signals.filter((signal) => signal.name === name);
  // A cause's own signal hides a shared one.
  const signal = named.find((other) => other.cause === cause) ?? named.find((other) => other.cause === null);
  const numbers = [...new Set(signal?.hits.map(({ line }) => line.number))].sort((a, b) => a - b);
  return numbers.length > 0 ? `${name} (${nameLines(numbers)})` : name;
}
