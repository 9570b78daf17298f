import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { createCleanup, runWithCleanup } from "../cli/cleanup.ts";
import type { Figure, Row } from "./measure.ts";
import { analysis, scale, shapes } from "./rows/analysis.ts";
import { images } from "./rows/images.ts";
import { health, longTopic } from "./rows/load.ts";
import { memory, startup } from "./rows/process.ts";
import { latency, requests } from "./rows/replies.ts";
import { webhooks } from "./rows/webhooks.ts";

const ROWS: Record<string, Row> = {
  requests,
  "long-topic": longTopic,
  latency,
  webhooks,
  health,
  analysis,
  scale,
  shapes,
  startup,
  memory,
  images,
};

const { args: chosen } = new Command("npm run bench --")
  .description("Measures each figure beside its baseline, on loopback. Exits with 1 if one misses its target.")
  .addArgument(new Argument("[rows...]", "only these").choices(Object.keys(ROWS)))
  .parse();

function printFigure({ name, measured, baseline, result, target, met }: Figure): void {
  console.log(`| ${[name, measured, baseline, result, target, met ? "met" : "**missed**"].join(" | ")} |`);
  if (!met) process.exitCode = 1;
}

/** The other rows still run. */
function reportBroken(row: string, error: unknown): Figure[] {
  console.error(error);
  return [{ name: `\`${row}\` could not be measured`, measured: "", baseline: "", result: "", target: "", met: false }];
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)} at the start\n`);
console.log("| Figure | Measured | Baseline | Result | Target | |\n|---|---|---|---|---|---|");

await runWithCleanup(async (cleanup, stopped) => {
  for (const [name, row] of Object.entries(ROWS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const rowCleanup = createCleanup();
    cleanup.add(rowCleanup.run);
    const figures = await Promise.race([row(rowCleanup).catch((error) => reportBroken(name, error)), stopped]);
    if (!figures) return;
    figures.forEach(printFigure);
    await rowCleanup.run();
  }
});
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
