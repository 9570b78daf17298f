import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Client } from "undici";
import { makeExampleSentence, makeLog, makeVagueTopic, type Topic } from "../inputs.ts";
import { findPeak, median, type Row, ratio, readMegabytes, time } from "../measure.ts";
import { answerTopics, makeFolder, type Rig, startRig, waitUntil } from "../rig.ts";

const IDLE_PROBES = 300;
const PROBE_PAUSE_MS = 5;
const MEMORY_PAUSE_MS = 50;

export const health: Row = async (cleanup) => {
  const overlay = await makeFolder(cleanup, { "statements/first.yaml": makeExampleSentence() });
  const rig = await startRig(cleanup, { PODMEDIC_KNOWLEDGE_EXTRA_DIR: overlay });
  const client = new Client(rig.url);
  cleanup.add(() => client.destroy());
  async function probe(): Promise<number> {
    await sleep(PROBE_PAUSE_MS);
    return time(async () => (await client.request({ method: "GET", path: "/healthz" })).body.dump());
  }

  async function reload(): Promise<void> {
    const readRevision = async (): Promise<unknown> => /^podmedic_knowledge_info.*/m.exec(await rig.readMetrics())?.[0];
    const before = await readRevision();
    await writeFile(join(overlay, "statements/second.yaml"), makeExampleSentence());
    await waitUntil("the knowledge is reloaded", async () => (await readRevision()) !== before);
    // The first post after a reload may have to wait for more work, so it is part of the reload.
    await answerTopics(rig, 1);
  }

  const topic = uploadLargeLogs(rig);
  await answerTopics(rig, 1);
  const idle: number[] = [];
  while (idle.length < IDLE_PROBES) idle.push(await probe());
  const baselineMs = median(idle);
  const duringReload = await findPeak(probe, reload());
  const duringLogs = await findPeak(probe, answerLargeLogs(rig, [topic]));
  return [
    ratio("a reload", { measuredMs: duringReload, baselineMs }, 250),
    ratio("large attachments", { measuredMs: duringLogs, baselineMs }, 250),
  ];
};

export const memory: Row = async (cleanup) => {
  const rig = await startRig(cleanup);
  const topics = Array.from({ length: 4 }, () => uploadLargeLogs(rig));

  async function work(): Promise<void> {
    await answerTopics(rig, 500);
    await answerLargeLogs(rig, topics);
  }
  const peak = await findPeak(() => sleep(MEMORY_PAUSE_MS).then(() => readMegabytes(rig.pid)), work());
  return [{ name: "`serve`, in MB", detail: "peak", value: peak, atMost: 350 }];
};

/** Gives a topic with two logs: one near the limit on an upload, and one that unpacks to four times as much. */
function uploadLargeLogs({ forum }: Rig): Topic {
  const files = [
    forum.upload("redis.log", makeLog(10_000_000)),
    forum.upload("older.log.gz", gzipSync(makeLog(40_000_000))),
  ];
  const { title, raw } = makeVagueTopic();
  return { title, raw: [raw, ...files.map(({ markdown }) => markdown)].join("\n\n") };
}

async function answerLargeLogs(rig: Rig, topics: Topic[]): Promise<void> {
  rig.forum.resetRequests();
  await answerTopics(rig, topics.length, (index) => topics[index] as Topic);
  if (rig.forum.requestCount("download") !== 2 * topics.length) throw new Error("The logs were not downloaded");
}
