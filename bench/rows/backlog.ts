import { setTimeout as sleep } from "node:timers/promises";
import type { Cleanup } from "../../cli/cleanup.ts";
import { launchPodmedic } from "../../test/support/program.ts";
import { makeFailingTopic, makeUnrelatedTopic } from "../inputs.ts";
import { findPeak, type Row, ratio, readMegabytes } from "../measure.ts";
import { startSite } from "../rig.ts";

/** Large enough that the heap has grown to its working size, and that start-up does not hide the rest. */
const POSTS = 2000;
const HOUR_MS = 3_600_000;
const MEMORY_PAUSE_MS = 200;

export const backlog: Row = async (cleanup) => {
  const small = await readHistory(cleanup, POSTS);
  const large = await readHistory(cleanup, 10 * POSTS);
  const detail = `${Math.round(large.megabytes)} / ${Math.round(small.megabytes)} MB`;
  return [
    ratio("`backlog`, time", { measuredMs: large.ms, baselineMs: small.ms }, 12),
    { name: "`backlog`, memory", detail, value: large.megabytes / small.megabytes, atMost: 1.2 },
  ];
};

/** Every fifth post opens a topic that the bot can help. */
async function readHistory(cleanup: Cleanup, posts: number): Promise<{ ms: number; megabytes: number }> {
  const { forum, env, folder } = await startSite(cleanup);
  for (let index = 0; index < posts; index++) {
    const topic = index % 5 === 0 ? makeFailingTopic() : makeUnrelatedTopic();
    forum.openTopic({ ...topic, createdAt: Date.now() - (posts - index + 1000) * HOUR_MS });
  }
  const start = performance.now();
  const program = launchPodmedic(["backlog"], { ...env, XDG_CACHE_HOME: folder }, folder);
  cleanup.add(() => program.stop());
  const ended = program.exited.then(() => performance.now() - start);
  // The last reading may come after the program has ended.
  const read = () => sleep(MEMORY_PAUSE_MS).then(() => readMegabytes(program.child.pid).catch(() => 0));
  const megabytes = await findPeak(read, ended);
  const { stdout, stderr } = program.output;
  if (stdout.trimEnd().split("\n").length !== posts / 5) throw new Error(`It missed topics:\n${stderr.slice(-500)}`);
  return { ms: await ended, megabytes };
}
