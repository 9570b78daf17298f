import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { samples } from "../../practice-forum/index.ts";
import { MAIN } from "../../test/support/program.ts";
import { compare, limit, median, type Row, takeTurns, timeOnce } from "../measure.ts";
import { makePost } from "../posts.ts";
import { makeFolder, startRig } from "../rig.ts";

const BATCH = 200;
const MAX_MEGABYTES = 200;

/** The least that a forum might add: one cause of its own. */
const OWN_CAUSE = `title: { en: Our own cause, zh: 自有原因 }
why: { en: It happens only here., zh: 只在这里出现。 }
signals: { seen: { line: our own message about the vault } }
confirmed: [seen]
fix: [{ en: Ask the storage team., zh: 请联系存储团队。 }]
check: { use: ready }
`;

export const startup: Row = async (cleanup) => {
  const cwd = await makeFolder(cleanup);
  await writeFile(join(cwd, "post.md"), makePost(4096));
  await mkdir(join(cwd, "overlay/causes"), { recursive: true });
  await writeFile(join(cwd, "overlay/causes/our-own.yaml"), OWN_CAUSE);
  const timeNode = (args: string[], env = {}): Promise<number> =>
    timeOnce(() => promisify(execFile)(process.execPath, args, { cwd, env }));
  const analyze = (env = {}): Promise<number> => timeNode([MAIN, "analyze", "post.md"], env);

  const turns = { warmUp: 2, rounds: 11 };
  const bundled = await takeTurns(turns, analyze, () => timeNode(["-e", "0"]));
  const overlaid = await takeTurns(turns, () => analyze({ PODMEDIC_KNOWLEDGE_EXTRA_DIR: "overlay" }), analyze);
  return [
    compare({ name: "`analyze` on one post, over an empty Node process", unit: "ms", ...bundled, atMost: 10 }),
    compare({ name: "`analyze` with an unchanged overlay folder, over none", unit: "ms", ...overlaid, atMost: 1.3 }),
  ];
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
  return [
    limit("Memory of `serve` after 1,000 topics", baseline, MAX_MEGABYTES, "MB"),
    compare({ name: "Memory of `serve` after 10,000 topics", unit: "MB", measured, baseline, atMost: 1.2 }),
  ];
};
