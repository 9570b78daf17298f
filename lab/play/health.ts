import { until } from "../shell.ts";
import type { Site } from "./site.ts";

const KEY = "written-before-the-fault";

/** Why Redis is not healthy, or nothing when it is: every pod Ready, one master, linked replicas, and a write. */
export async function healthProblem(site: Site): Promise<string | undefined> {
  const pods = (await site.pods()).filter((pod) => pod.status !== "Completed");
  const unready = pods.find((pod) => !pod.ready);
  if (unready) return `${unready.name} is ${unready.status} and not Ready`;

  const { members, password } = await site.settings();
  const servers = pods.filter((pod) => pod.name.startsWith(`${site.fullName}-server-`));
  if (servers.length !== members) return `${servers.length} of ${members} members exist`;
  const problem = replicationProblem(
    await Promise.all(servers.map((pod) => site.redisAt(pod, password, "info replication"))),
  );
  if (problem) return problem;

  const proxies = pods.filter((pod) => pod.name.startsWith(`${site.fullName}-haproxy-`));
  if (proxies.length === 0) return "there is no HAProxy pod";
  for (const proxy of proxies) {
    const answer = await site.redisAt(proxy, password, "set health-check 1");
    if (answer !== "OK") return `a write through ${proxy.name} got "${answer}"`;
  }
  return undefined;
}

export function untilHealthy(site: Site): Promise<void> {
  return until("a healthy Redis", async () => !(await healthProblem(site)), 180);
}

/** Judges each member's INFO REPLICATION. A replica that follows another replica is not counted by the master. */
export function replicationProblem(infos: readonly string[]): string | undefined {
  const masters = infos.filter((info) => /^role:master$/m.test(info));
  if (masters.length !== 1) return `${masters.length} members are masters`;
  const linked = infos.filter((info) => /^master_link_status:up$/m.test(info)).length;
  const online = masters[0]?.match(/state=online/g)?.length ?? 0;
  const replicas = infos.length - 1;
  if (linked < replicas || online < replicas) return `${Math.min(linked, online)} of ${replicas} replicas are linked`;
  return undefined;
}

/** Writes the key that has to survive, and has every member put it on disk. */
export async function writeKey(site: Site): Promise<void> {
  const { members } = await site.settings();
  const answer = await site.redis(`<<< $'set ${KEY} kept\\nwait ${members - 1} 8000'`);
  if (answer !== `OK\n${members - 1}`) throw new Error(`The key was not written to every member: ${answer}`);
  await Promise.all(Array.from({ length: members }, (_, ordinal) => site.redis("save", site.server(ordinal))));
}

/** For a fault that is there from the start: writes the key to the first member, if that runs. Tells whether it did. */
export async function writeKeyIfRunning(site: Site): Promise<boolean> {
  const first = (await site.pods()).find((pod) => pod.name === site.server(0));
  if (!first?.ready) return false;
  // A master without replicas refuses writes.
  const setting = "min-replicas-to-write";
  const [, value] = (await site.redis(`config get ${setting}`, first.name)).split("\n");
  const commands = [`config set ${setting} 0`, `set ${KEY} kept`, `config set ${setting} ${value}`, "save"];
  await site.redis(`<<< '${commands.join("\n")}'`, first.name);
  return (await site.redis(`get ${KEY}`, first.name)) === "kept";
}

export async function hasKey(site: Site): Promise<boolean> {
  return (await site.redis(`get ${KEY}`)) === "kept";
}
