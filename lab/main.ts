import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Cluster, runningCluster, startCluster, stopCluster } from "./cluster/index.ts";
import { loadScenario, PODMEDIC, play, type Result, type Setup, scenarioNames, selectNames } from "./play/index.ts";
import { CACHE, fetchPrograms, thisMachine, unmetNeeds } from "./programs/index.ts";
import {
  chartSource,
  describeRelease,
  LOOK_ALIKE,
  manifestSource,
  planNamesake,
  planRelease,
  type Source,
} from "./release/index.ts";
import { HEADER, isSuccess, resultRow, summary } from "./report.ts";

interface Options {
  readonly chart: string;
  readonly values: readonly string[];
  readonly manifests?: string;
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
  .argument("[cause...]", "causes, or single scenarios as CAUSE.VARIANT or CAUSE.ts (default: all)")
  .addOption(
    new Option("--chart <folder>", "the redis-ha chart to install")
      .default(LOOK_ALIKE, "the lab's look-alike")
      .argParser(existingPath),
  )
  .addOption(
    new Option("--values <file>", "values for the chart; may be given more than once")
      .default([], "none")
      .argParser((file, files: string[]) => [...files, existingPath(file)]),
  )
  .addOption(
    new Option("--manifests <file>", "plain manifests to apply in place of a chart")
      .conflicts(["chart", "values"])
      .argParser(existingPath),
  )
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

function existingPath(path: string): string {
  if (!existsSync(path)) throw new InvalidArgumentError("There is no such file or folder.");
  return path;
}

async function main(wanted: readonly string[], options: Options): Promise<void> {
  const names = selectNames(scenarioNames(), wanted);
  if (options.list) return console.log(names.join("\n"));
  if (options.down) return void (await Promise.all(CLUSTERS.map((name) => stopCluster(join(CACHE, name)))));

  const needs = [...unmetNeeds(thisMachine), ...(existsSync(PODMEDIC) ? [] : ["the built program: npm run build"])];
  if (needs.length > 0) throw new Error(`The lab cannot run here. It needs:\n- ${needs.join("\n- ")}`);

  const programs = await fetchPrograms(console.error);
  const helm = join(programs.programs, "kubernetes/bin/helm");
  const source = await readSource(options, helm).catch((error: Error) => {
    throw new Error(`The lab cannot use ${options.manifests ?? options.chart}. ${error.message}`);
  });
  const started = Date.now();
  const { setups, misfits } = await planAll(names, source, helm);
  console.log([HEADER, ...misfits.map(resultRow)].join("\n"));
  const results = [...misfits, ...(await withClusters(programs, options, (open) => playAll(setups, open, options)))];
  console.log(`\n${summary(results, Math.round((Date.now() - started) / 1000))}`);
  if (!isSuccess(results)) process.exitCode = 1;
}

/** Renders the source once, so that bad input is refused before a cluster starts. */
async function readSource({ chart, values, manifests }: Options, helm: string): Promise<Source> {
  const source = manifests ? manifestSource(manifests) : chartSource(chart, values, helm);
  await describeRelease(source, { namespace: "default", name: "orders" }, {});
  return source;
}

async function planAll(names: readonly string[], source: Source, helm: string) {
  const setups: Setup[] = [];
  const misfits: Result[] = [];
  for (const scenario of await Promise.all(names.map(loadScenario))) {
    const { name } = scenario;
    const release = await planRelease(source, name, scenario);
    if ("reason" in release) misfits.push({ name, outcome: "does not fit", reason: release.reason });
    else setups.push({ scenario, release, namesake: scenario.namesake ? await planNamesake(helm) : undefined });
  }
  return { setups, misfits };
}

type OpenCluster = (name: ClusterName) => Promise<Cluster>;

/** Starts each cluster when it is first asked for, and stops those that it started, also on Ctrl-C. */
async function withClusters<T>(
  programs: Awaited<ReturnType<typeof fetchPrograms>>,
  { keep = false }: Options,
  work: (open: OpenCluster) => Promise<T>,
): Promise<T> {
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

async function playAll(setups: readonly Setup[], open: OpenCluster, options: Options): Promise<Result[]> {
  const results: Result[] = [];
  const drain = async (queue: Setup[], cluster: ClusterName) => {
    for (let setup = queue.shift(); setup; setup = queue.shift()) {
      const result = await play(await open(cluster), setup, options.keep ?? false);
      results.push(result);
      console.log(resultRow(result));
      if (options.transcripts) saveTranscript(options.transcripts, result);
    }
  };
  const alone = setups.filter(({ scenario }) => scenario.alone);
  // A cluster has one kubesphere-system, so those scenarios take turns too.
  const kubesphere = setups.filter(({ scenario, release }) => !scenario.alone && release.isKubeSphere);
  const releases = setups.filter(({ scenario, release }) => !scenario.alone && !release.isKubeSphere);
  await Promise.all([
    drain(alone, "alone"),
    drain(kubesphere, "shared"),
    ...Array.from({ length: options.jobs }, () => drain(releases, "shared")),
  ]);
  return results;
}

function saveTranscript(folder: string, { name, outcome, reason, transcript }: Result): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.md`), [`# ${name}: ${outcome}`, reason, transcript].filter(Boolean).join("\n\n"));
}
