import type { Site } from "../../play/index.ts";

/** Whether the last lines of a pod's or a workload's first container match. One that has not started has none. */
export async function logHas(site: Site, source: string, pattern: RegExp): Promise<boolean> {
  return pattern.test(await site.kubectl(`logs ${source} --tail=30 || true`));
}

/** The command that prints the application's errors. */
export function clientLog(site: Site): string {
  return `kubectl -n ${site.namespace} logs ${site.client} --tail=2`;
}

/** Whether those errors are all of this kind, and none is left from Redis's start. */
export async function clientFails(site: Site, pattern: RegExp): Promise<boolean> {
  const lines = await site.shell(`${clientLog(site)} 2>&1 || true`);
  return lines.split("\n").every((line) => pattern.test(line));
}

/** Whether the application, with its own settings, can write ten times in a row. */
export async function clientWrites(site: Site): Promise<boolean> {
  const writes = "for n in $(seq 10); do redis-cli -h $REDIS_HOST set session 1; done";
  const answers = await site.kubectl(`exec ${site.client} -- sh -c '${writes}' || true`);
  return answers.match(/^OK$/gm)?.length === 10;
}

/** The address by which the other members know this one. */
export function announced(site: Site, ordinal: number): Promise<string> {
  return site.kubectl(`get service ${site.fullName}-announce-${ordinal} -o jsonpath='{.spec.clusterIP}'`);
}

/** These members have each crashed twice, and are not Ready. They are seldom in CrashLoopBackOff at the same moment. */
export function crashing(...ordinals: number[]): (site: Site) => Promise<boolean> {
  return async (site) => {
    const pods = await Promise.all(ordinals.map((ordinal) => site.pod(site.server(ordinal))));
    return pods.every(({ ready, restarts }) => !ready && restarts >= 2);
  };
}
