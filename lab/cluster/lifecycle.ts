import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, openSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { dirname, join } from "node:path";
import { succeeded, until } from "../shell.ts";
import { createCgroups, removeCgroups } from "./cgroups.ts";
import { Cluster, NODES } from "./cluster.ts";
import { createCredentials } from "./credentials.ts";
import { listPods } from "./pods.ts";

export interface StartOptions {
  readonly programs: string;
  readonly images: string;
  readonly outlivesRunner: boolean;
}

/** Starts a cluster whose every file is in `folder`, and waits until its DNS answers on each node. */
export async function startCluster(folder: string, options: StartOptions): Promise<Cluster> {
  await stopCluster(folder);
  for (const inner of ["logs", "locks", "tmp"]) mkdirSync(join(folder, inner), { recursive: true, mode: 0o700 });
  for (const inner of ["scripts", "config"]) {
    cpSync(new URL(inner, import.meta.url), join(folder, inner), { recursive: true });
  }
  await createCredentials(folder);
  createCgroups(`podmedic-lab${folder.replaceAll(/\W/g, "-")}`, join(folder, "cgroups"));
  await launch(folder, options);

  const cluster = new Cluster(folder);
  await until(`the API server (see ${folder}/logs)`, () => existsSync(join(folder, "api.sock")), 180);
  await succeeded("kubectl apply", cluster.shell("kubectl apply --validate=false -f config/add-ons.yaml"));
  await until(`the nodes and their DNS (see ${folder}/logs)`, () => isReady(cluster), 180);
  return cluster;
}

/** kube-system should hold one DNS cache on each node, CoreDNS, and nothing else. */
export async function isReady(cluster: Cluster): Promise<boolean> {
  const pods = await listPods(cluster, "kube-system");
  return pods.length === NODES.length + 1 && pods.every((pod) => pod.ready);
}

async function launch(folder: string, options: StartOptions): Promise<void> {
  const env = environment(folder, options);
  const log = openSync(join(folder, "logs", "control-plane"), "w");
  const child = spawn("unshare", ["--user", "bash", join(folder, "scripts", "isolate.sh")], {
    env,
    detached: true,
    stdio: ["pipe", log, log],
  });
  child.unref();
  (child.stdin as Socket).unref();
  writeFileSync(join(folder, "pid"), String(child.pid));

  const proc = `/proc/${child.pid}`;
  await until("a user namespace", () => readlinkSync(`${proc}/ns/user`) !== readlinkSync("/proc/self/ns/user"), 10);
  for (const map of ["gid_map", "uid_map"]) writeFileSync(`${proc}/${map}`, "0 0 65536");

  const namespaces = ["user", "net", "uts"].map((kind) => `--${kind}=${proc}/ns/${kind}`).join(" ");
  const variables = Object.entries(env).map(([name, value]) => `${name}='${value}'`);
  const enter = `#!/bin/sh
exec nsenter ${namespaces} --mount=${proc}/ns/mnt --pid=${proc}/ns/pid_for_children env -i ${variables.join(" ")} "$@"
`;
  writeFileSync(join(folder, "enter"), enter, { mode: 0o700 });
}

function environment(folder: string, { programs, images, outlivesRunner }: StartOptions): Record<string, string> {
  const own = ["bin", "kubernetes/bin", "debian/usr/bin", "debian/usr/sbin"].map((inner) => join(programs, inner));
  const system = ["/usr/sbin", "/usr/bin", "/sbin", "/bin", dirname(process.execPath)];
  const libraries = join(programs, "debian/usr/lib/x86_64-linux-gnu");
  return {
    PATH: [join(folder, "scripts"), ...own, ...system].join(":"),
    HOME: folder,
    TMPDIR: join(folder, "tmp"),
    KUBECONFIG: join(folder, "kubeconfig"),
    LD_LIBRARY_PATH: libraries,
    XTABLES_LIBDIR: join(libraries, "xtables"),
    // CPU is what the lab is short of, so Go programs collect garbage less often and keep no spare thread spinning.
    GOMAXPROCS: "1",
    GOGC: "300",
    LAB: folder,
    LAB_PROGRAMS: programs,
    LAB_IMAGES: images,
    LAB_OUTLIVES_RUNNER: outlivesRunner ? "yes" : "no",
  };
}

/** The id of the cluster's outermost process, unless it has ended or the id has passed to another program. */
function runningProcess(folder: string): number | undefined {
  try {
    const pid = Number(readFileSync(join(folder, "pid"), "utf8"));
    return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(join(folder, "scripts")) ? pid : undefined;
  } catch {
    return undefined;
  }
}

export function runningCluster(folder: string): Cluster | undefined {
  return runningProcess(folder) ? new Cluster(folder) : undefined;
}

/** Ends a cluster and removes all that it made, also what a killed run left. */
export async function stopCluster(folder: string): Promise<void> {
  const pid = runningProcess(folder);
  if (pid) process.kill(pid, "SIGKILL");
  await removeCgroups(join(folder, "cgroups"));
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
