import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { type Cluster, runningCluster, startCluster, stopCluster } from "./cluster/index.ts";
import {
  loadScenario,
  type NamedScenario,
  PODMEDIC,
  play,
  type Result,
  scenarioNames,
  selectNames,
} from "./play/index.ts";
import { CACHE, fetchPrograms, thisMachine, unmetNeeds } from "./programs/index.ts";
import { HEADER, resultRow, summary } from "./report.ts";

interface Options {
  readonly jobs: number;
  readonly transcripts?: string;
  readonly keep?: boolean;
  readonly down?: boolean;
  readonly list?: boolean;
}

/** Scenarios that stay inside their namespace share one cluster. The others take turns on a second. */
const CLUSTERS = ["shared", "alone"] as const;
type ClusterName = (typeof CLUSTERS)[number];

const program = new Command("npm run lab --")
  .description("Injects faults into a real Kubernetes, and runs the bot's fixes as its replies print them.")
  .argument("[cause...]", "causes, or single scenarios as CAUSE.VARIANT (default: all)")
  .option("--jobs <n>", "how many users' releases are tried side by side", positiveNumber, 4)
  .option("--transcripts <folder>", "save each scenario's posts, replies and commands there")
  .option("--keep", "leave the clusters and the scenarios' pods running; later runs use those clusters")
  .option("--down", "stop the clusters that --keep left")
  .option("--list", "print the scenarios' names")
  .parse();

await main(program.args, program.opts()).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});

function positiveNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

async function main(wanted: readonly string[], options: Options): Promise<void> {
  const names = selectNames(scenarioNames(), wanted);
  if (options.list) return console.log(names.join("\n"));
  if (options.down) return void (await Promise.all(CLUSTERS.map((name) => stopCluster(join(CACHE, name)))));

  const needs = [...unmetNeeds(thisMachine), ...(existsSync(PODMEDIC) ? [] : ["the built program: npm run build"])];
  if (needs.length > 0) throw new Error(`The lab cannot run here. It needs:\n- ${needs.join("\n- ")}`);

  const scenarios = await Promise.all(names.map(loadScenario));
  const started = Date.now();
  const results = await withClusters(options, (open) => playAll(scenarios, open, options));
  console.log(`\n${summary(results, Math.round((Date.now() - started) / 1000))}`);
  if (results.some((result) => result.failure)) process.exitCode = 1;
}

type OpenCluster = (name: ClusterName) => Promise<Cluster>;

/** Starts each cluster when it is first asked for, and stops those that it started, also on Ctrl-C. */
async function withClusters<T>({ keep = false }: Options, work: (open: OpenCluster) => Promise<T>): Promise<T> {
  const programs = await fetchPrograms(console.error);
  const opened = new Map<ClusterName, Promise<Cluster>>();
  const own: string[] = [];
  const start = async (folder: string) => {
    if (!keep) own.push(folder);
    return startCluster(folder, { ...programs, outlivesRunner: keep });
  };
  const open: OpenCluster = (name) => {
    const folder = join(CACHE, name);
    const cluster = opened.get(name) ?? Promise.resolve(runningCluster(folder) ?? start(folder));
    opened.set(name, cluster);
    return cluster;
  };
  const stop = () => Promise.all(own.map(stopCluster));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop().finally(() => process.exit(130)));
  return work(open).finally(stop);
}

async function playAll(scenarios: readonly NamedScenario[], open: OpenCluster, options: Options): Promise<Result[]> {
  const results: Result[] = [];
  const drain = async (queue: NamedScenario[], cluster: ClusterName) => {
    for (let scenario = queue.shift(); scenario; scenario = queue.shift()) {
      const result = await play(await open(cluster), scenario, options.keep ?? false);
      results.push(result);
      console.log(resultRow(result));
      if (options.transcripts) saveTranscript(options.transcripts, result);
    }
  };
  const alone = scenarios.filter((scenario) => scenario.alone);
  // A cluster has one kubesphere-system, so those scenarios take turns too.
  const kubesphere = scenarios.filter((scenario) => !scenario.alone && scenario.layout === "kubesphere");
  const releases = scenarios.filter((scenario) => !scenario.alone && scenario.layout !== "kubesphere");
  console.log(HEADER);
  await Promise.all([
    drain(alone, "alone"),
    drain(kubesphere, "shared"),
    ...Array.from({ length: options.jobs }, () => drain(releases, "shared")),
  ]);
  return results;
}

function saveTranscript(folder: string, { name, transcript, failure }: Result): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.md`), `# ${name}: ${failure ?? "passed"}\n\n${transcript}`);
}
