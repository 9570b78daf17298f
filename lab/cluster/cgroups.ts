import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../shell.ts";

const MAX_MEMORY = "6G";
/** With the default of 1024, the whole cluster would get as much CPU as one process outside it. */
const CPU_SHARES = "3072";

/**
 * Makes a cgroup below the caller's own in each hierarchy, so that the caller's limits still hold,
 * and lists them in `record`, one "CONTROLLERS FOLDER" a line.
 */
export function createCgroups(name: string, record: string): void {
  const cgroups = [...readFileSync("/proc/self/cgroup", "utf8").matchAll(/^\d+:([^:]+):(.*)$/gm)].map(
    ([, controllers = "", own = ""]) => ({
      controllers,
      folder: join("/sys/fs/cgroup", controllers.replace("name=", ""), own, name),
    }),
  );
  writeFileSync(record, cgroups.map(({ controllers, folder }) => `${controllers} ${folder}\n`).join(""));
  for (const { controllers, folder } of cgroups) {
    mkdirSync(folder, { recursive: true });
    if (controllers === "memory") writeFileSync(join(folder, "memory.limit_in_bytes"), MAX_MEMORY);
    if (controllers.split(",").includes("cpu")) writeFileSync(join(folder, "cpu.shares"), CPU_SHARES);
    if (controllers === "cpuset") inheritCpus(folder);
  }
}

/** A new cpuset has no CPU, and so accepts no process. */
function inheritCpus(folder: string): void {
  for (const file of ["cpuset.cpus", "cpuset.mems"]) {
    writeFileSync(join(folder, file), readFileSync(join(folder, "..", file)));
  }
  writeFileSync(join(folder, "cgroup.clone_children"), "1");
}

export async function removeCgroups(record: string): Promise<void> {
  if (!existsSync(record)) return;
  for (const [, folder = ""] of readFileSync(record, "utf8").matchAll(/^\S+ (.+)$/gm)) {
    await until(`the processes in ${folder} to end`, () => {
      if (existsSync(folder)) removeTree(folder);
      return true;
    });
  }
}

/** A cgroup's files cannot be deleted, so `rm -r` fails. Removing the folder removes them. */
function removeTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeTree(join(folder, entry.name));
  }
  rmdirSync(folder);
}
