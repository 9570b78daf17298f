// Builds the bot's image, starts a cluster, and has `trial.ts` run on one of its nodes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startCluster, stopCluster } from "../cluster/index.ts";
import { CACHE, fetchPrograms, thisMachine, unmetNeeds } from "../programs/index.ts";
import { run, succeeded } from "../shell.ts";
import { copyContext, followDockerfile } from "./dockerfile.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const CLUSTER = join(CACHE, "bot");
const BUILD = join(CACHE, "bot-image");
/** The release that the manual installs, and a later one to upgrade to. */
const NAMES = ["0.1.0", "next"].map((tag) => `lab.invalid/podmedic:${tag}`);

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cleanUp().finally(() => process.exit(130)));
try {
  process.exitCode = await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  await cleanUp();
}

async function main(): Promise<number> {
  const needs = unmetNeeds(thisMachine);
  if (needs.length > 0) throw new Error(`The lab cannot run here. It needs:\n- ${needs.join("\n- ")}`);
  const programs = await fetchPrograms(console.error);
  await cleanUp();

  console.error("Following the Dockerfile");
  await copyContext(here("../.."), join(BUILD, "context"));
  const { root, config } = await followDockerfile(join(BUILD, "context"), BUILD);
  config.Env.push("PATH=/usr/local/bin:/bin");
  const pack = ["bash", here("pack.sh"), root, join(programs.programs, "bin/busybox"), JSON.stringify(config)];
  await succeeded("pack.sh", run([...pack, ...NAMES], { cwd: BUILD, seconds: 900 }));

  console.error("Starting a cluster");
  const cluster = await startCluster(CLUSTER, { ...programs, outlivesRunner: false });
  const load = `ctr --namespace k8s.io images import '${join(BUILD, "image.tar")}'`;
  await succeeded(load, cluster.shell(load, { node: "node2", seconds: 300 }));

  // Only a node reaches both the pods and the Services, as the practice forum must.
  cpSync(here("../../chart"), join(CLUSTER, "node1/tmp/chart"), { recursive: true });
  const trial = ["--import", import.meta.resolve("tsx"), here("trial.ts"), join(root, "app/dist/cli/main.js")];
  const enter = join(CLUSTER, "enter");
  const child = spawn(enter, ["on-node", "node1", process.execPath, ...trial], { stdio: "inherit" });
  const [code] = await once(child, "exit");
  return code ?? 1;
}

async function cleanUp(): Promise<void> {
  await stopCluster(CLUSTER);
  rmSync(BUILD, { recursive: true, force: true });
}
