import { eventually, until } from "../shell.ts";
import type { Site } from "./site.ts";

const KEY = "written-before-the-fault";

/**
 * Why Redis is not healthy, or nothing when it is: every pod Ready and up to date, one master, linked replicas, and a
 * write.
 */
export async function healthProblem(site: Site): Promise<string | undefined> {
  const unready = (await site.pods()).find((pod) => !pod.ready && pod.status !== "Completed");
  if (unready) return `${unready.name} is ${unready.status} and not Ready`;
  const unfinished = await site.unfinishedRollout();
  if (unfinished) return `the rollout of ${unfinished} has not finished`;

  const { members, password } = await site.settings();
  const servers = await site.servers();
  if (servers.length !== members) return `${servers.length} of ${members} members exist`;
  const problem = replicationProblem(
    await Promise.all(servers.map((pod) => site.redisAt(pod, password, "info replication"))),
  );
  if (problem) return problem;

  const entrances = await site.entrances(password);
  if (entrances.length === 0) return "there is no pod for a client to write to";
  for (const pod of entrances) {
    const answer = await site.redisAt(pod, password, "set health-check 1");
    if (answer !== "OK") return `a write to ${pod.name} got "${answer}"`;
  }
  return undefined;
}

export async function untilHealthy(site: Site): Promise<void> {
  const problem = await lastingProblem(site.allow(300), () => healthProblem(site));
  if (problem) throw new Error(`Redis did not become healthy: ${problem}.`);
}

/** What is still wrong when the time is up. A crashing pod is Ready for a moment, so health takes three looks. */
export async function lastingProblem(
  seconds: number,
  look: () => Promise<string | undefined>,
): Promise<string | undefined> {
  let problem: string | undefined;
  let goodLooks = 0;
  const isOver = await eventually(seconds, async () => {
    problem = await look().catch((error: Error) => error.message);
    goodLooks = problem ? 0 : goodLooks + 1;
    return goodLooks === 3;
  });
  return isOver ? undefined : (problem ?? "it does not stay healthy");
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
  const write = `<<< $'set ${KEY} kept\\nwait ${members - 1} 8000'`;
  await until("every member to have the key", async () => (await site.redis(write)) === `OK\n${members - 1}`);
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

/** Whether a Sentinel has been held up for seconds. No scenario does that, but a busy machine does. */
export async function hasStalled(site: Site): Promise<boolean> {
  const servers = await site.servers();
  const logs = await Promise.all(servers.map(({ name }) => site.kubectl(`logs ${name} -c sentinel || true`)));
  return logs.some((log) => log.includes("+tilt"));
}
