import type { Candidate, Proof, Reason } from "../diagnose/index.ts";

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

export function describeShortfall({ of, unmet }: NonNullable<Candidate["short"]>): string {
  const needs = unmet.map(({ signal, negated }) => (negated ? `not ${signal}` : signal)).join(" and ");
  return `${of} would need, for example, ${needs || "the program's own output, from a pod that the post names"}`;
}
