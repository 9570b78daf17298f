import { causeOf, HEALTHY, type Result } from "./play/index.ts";

const WIDTHS = [46, 12, 7, 6, 5, 9, 9, 7, 22];

/** The rows form a Markdown table, so a run can be pasted into the docs. */
function row(cells: readonly unknown[]): string {
  return `| ${cells.map((cell, column) => String(cell ?? "").padEnd(WIDTHS[column] ?? 0)).join(" | ")} |`;
}

export const HEADER = [
  row(["Scenario", "Second reply", "Replies", "Healed", "Lasts", "Data", "`inspect`", "Seconds", "Result"]),
  row(WIDTHS.map((width) => "-".repeat(width))),
].join("\n");

export function resultRow(result: Result): string {
  const { name, isSecondRight, replies, healed, lasts, data, inspect, seconds, outcome } = result;
  const second = isSecondRight === undefined ? undefined : isSecondRight ? "right" : "not yet";
  const verdict = outcome === "failed" ? "FAILED" : outcome;
  return row([name, second, replies, yesOrNo(healed), yesOrNo(lasts), data, inspect, seconds, verdict]);
}

function yesOrNo(fact: boolean | undefined): string | undefined {
  return fact === undefined ? undefined : fact ? "yes" : "no";
}

/** A run succeeds when some scenario fits, and all that fit pass. A fault that did not show proves nothing. */
export function isSuccess(results: readonly Result[]): boolean {
  const fitting = results.filter(({ outcome }) => outcome !== "does not fit");
  return fitting.length > 0 && fitting.every(({ outcome }) => outcome === "passed");
}

/**
 * The reason for each scenario that did not pass, then the totals. A cause counts when none of its scenarios failed and
 * at least one healed.
 */
export function summary(results: readonly Result[], seconds: number): string {
  const having = (wanted: Result["outcome"]) => results.filter(({ outcome }) => outcome === wanted);
  const [passed, failed, unseen, unfit] = [
    having("passed"),
    having("failed"),
    having("the fault did not show"),
    having("does not fit"),
  ];
  const proven = new Set(passed.filter((result) => result.healed).map((result) => causeOf(result.name)));
  for (const { name } of failed) proven.delete(causeOf(name));
  const faults = [...passed, ...failed].filter((result) => causeOf(result.name) !== HEALTHY);
  const named = faults.filter((result) => result.inspect === "named it");
  const rightAtOnce = faults.filter((result) => result.isSecondRight);
  return [
    ...unfit.map(({ name, reason }) => `${name} does not fit: ${reason}.`),
    ...unseen.map(({ name, reason }) => `${name}: The fault did not show. ${reason}`),
    ...failed.map(({ name, reason }) => `${name}: ${reason}`),
    `${passed.length} of ${results.length - unfit.length} scenarios that fit passed, for ${proven.size} causes, in ${seconds} s. ` +
      `${failed.length} failed, and in ${unseen.length} the fault did not show.`,
    `The second reply had the right cause in ${rightAtOnce.length} of ${faults.length}, and ` +
      `inspect named it in ${named.length} of ${faults.length}.`,
  ].join("\n");
}
