import { causeOf, HEALTHY, type Result } from "./play/index.ts";

const WIDTHS = [46, 12, 7, 6, 9, 9, 7, 6];

/** The rows form a Markdown table, so a run can be pasted into the docs. */
function row(cells: readonly unknown[]): string {
  return `| ${cells.map((cell, column) => String(cell ?? "").padEnd(WIDTHS[column] ?? 0)).join(" | ")} |`;
}

export const HEADER = [
  row(["Scenario", "Second reply", "Replies", "Healed", "Data", "`inspect`", "Seconds", "Result"]),
  row(WIDTHS.map((width) => "-".repeat(width))),
].join("\n");

export function resultRow({ name, isSecondRight, replies, healed, data, inspect, seconds, failure }: Result): string {
  const isHealed = healed === undefined ? undefined : healed ? "yes" : "no";
  const second = isSecondRight === undefined ? undefined : isSecondRight ? "right" : "not yet";
  return row([name, second, replies, isHealed, data, inspect, seconds, failure ? "FAILED" : "passed"]);
}

/**
 * The reason for each failure, then the totals. A cause counts when all its scenarios passed and at least one healed.
 */
export function summary(results: readonly Result[], seconds: number): string {
  const failed = results.filter((result) => result.failure);
  const proven = new Set(results.filter((result) => result.healed).map((result) => causeOf(result.name)));
  for (const { name } of failed) proven.delete(causeOf(name));
  const faults = results.filter((result) => causeOf(result.name) !== HEALTHY);
  const named = faults.filter((result) => result.inspect === "named it");
  const rightAtOnce = faults.filter((result) => result.isSecondRight);
  return [
    ...failed.map(({ name, failure }) => `${name}: ${failure}`),
    `${results.length - failed.length} of ${results.length} scenarios passed, for ${proven.size} causes, in ${seconds} s. ` +
      `The second reply had the right cause in ${rightAtOnce.length} of ${faults.length}, and ` +
      `inspect named it in ${named.length} of ${faults.length}.`,
  ].join("\n");
}
