import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { createCleanup, runWithCleanup } from "../cli/cleanup.ts";
import type { Figure, Row } from "./measure.ts";
import { backlog } from "./rows/backlog.ts";
import { consolePages } from "./rows/console.ts";
import { health, memory } from "./rows/load.ts";
import { latency, requests } from "./rows/replies.ts";
import { startup } from "./rows/startup.ts";
import { cases, posts, text, topics } from "./rows/ten-times.ts";

const ROWS: Record<string, Row> = {
  requests,
  latency,
  startup,
  health,
  text,
  posts,
  topics,
  cases,
  backlog,
  console: consolePages,
  memory,
};

const { args } = new Command("npm run bench --")
  .description("Measures the built program on loopback. Exits with 1 if a figure misses its target.")
  .addArgument(new Argument("[rows...]", "only these").choices(Object.keys(ROWS)))
  .parse();
const chosen = Object.entries(ROWS).filter(([name]) => args.length === 0 || args.includes(name));

function printFigure(row: string, { name, detail, value, atMost }: Figure): void {
  const isMet = value <= atMost;
  if (!isMet) process.exitCode = 1;
  const cells = [`\`${row}\``, name, detail, Number(value.toPrecision(3)), atMost, isMet ? "met" : "**missed**"];
  console.log(`| ${cells.join(" | ")} |`);
}

/** A row that cannot be measured fails the run, but the other rows still run. */
function reportBroken(row: string, error: unknown): Figure[] {
  console.error(`The row ${row} could not be measured:`, error);
  process.exitCode = 1;
  return [];
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)} at the start\n`);
console.log("| Row | Figure | Measured | Result | At most | |\n|---|---|---|---|---|---|");

await runWithCleanup(async (cleanup, stopped) => {
  for (const [name, row] of chosen) {
    const rowCleanup = createCleanup();
    cleanup.add(rowCleanup.run);
    const figures = await Promise.race([row(rowCleanup).catch((error) => reportBroken(name, error)), stopped]);
    if (!figures) return;
    for (const figure of figures) printFigure(name, figure);
    await rowCleanup.run();
  }
});
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
