import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { samples } from "../../practice-forum/index.ts";
import { MAIN } from "../../test/support/program.ts";
import { compare, median, type Row, takeTurns, timeOnce } from "../measure.ts";
import { makePost } from "../posts.ts";
import { makeFolder, startRig } from "../rig.ts";

const BATCH = 100;
const MAX_MEGABYTES = 200;

export const startup: Row = async (cleanup) => {
  const cwd = await makeFolder(cleanup);
  await writeFile(join(cwd, "post.md"), makePost(4096));
  const timeNode = (...args: string[]): Promise<number> =>
    timeOnce(() => promisify(execFile)(process.execPath, args, { cwd, env: {} }));
  const medians = await takeTurns(
    { warmUp: 2, rounds: 15 },
    () => timeNode(MAIN, "analyze", "post.md"),
    () => timeNode("-e", "0"),
  );
  return [compare({ name: "`analyze` on one post, whole process", unit: "ms", ...medians, atMost: 10 })];
};

export const memory: Row = async (cleanup) => {
  const { forum, settle, readMetric } = await startRig(cleanup);
  const failing = samples.slice(0, -1);
  let opened = 0;

  /** The median of the last three batches, since one reading depends on when garbage was last collected. */
  async function measureAfter(topics: number): Promise<number> {
    const readings: number[] = [];
    while (opened < topics) {
      for (let index = 0; index < BATCH; index++) {
        const { title, raw } = failing[opened++ % failing.length] ?? samples[0];
        forum.openTopic({ title: `${title} (${opened})`, raw });
      }
      await settle();
      readings.push((await readMetric("process_resident_memory_bytes")) / 1e6);
    }
    const replies = forum.posts({ author: forum.botUsername }).length;
    if (replies !== topics) throw new Error(`${topics} topics got ${replies} replies`);
    return median(readings.slice(-3));
  }

  const baseline = await measureAfter(1000);
  const measured = await measureAfter(10_000);
  const shown = `${Math.round(baseline)} MB`;
  return [
    {
      name: "Memory of `serve` after 1,000 topics",
      measured: shown,
      baseline: "",
      result: shown,
      target: `under ${MAX_MEGABYTES} MB`,
      met: baseline < MAX_MEGABYTES,
    },
    compare({ name: "Memory of `serve` after 10,000 topics", unit: "MB", measured, baseline, atMost: 1.2 }),
  ];
};
