import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "undici";
import { compare, limit, median, type Row, timeOnce } from "../measure.ts";
import { FAILING, repeatLines } from "../posts.ts";
import { startRig } from "../rig.ts";

const IDLE_PROBES = 300;
const PROBE_PAUSE_MS = 5;
const LONG_TOPIC = 2000;

export const health: Row = async (cleanup) => {
  const { forum, url, settle } = await startRig(cleanup);
  const client = new Client(url);
  cleanup.add(() => client.destroy());
  async function probe(): Promise<number> {
    await sleep(PROBE_PAUSE_MS);
    return timeOnce(async () => (await client.request({ method: "GET", path: "/healthz" })).body.dump());
  }

  // Short commands are the slowest text to read.
  const files = [
    forum.upload("history.txt", "$ ls\n".repeat(1_000_000)),
    forum.upload(
      "redis.log",
      repeatLines(5_000_000, (line) => `1:M 14 May 2025 09:12:10.118 * Background saving started by pid ${line}`),
    ),
  ];
  forum.openTopic(FAILING);
  await settle();
  const idle: number[] = [];
  while (idle.length < IDLE_PROBES) idle.push(await probe());

  const { topicId } = forum.openTopic({
    ...FAILING,
    raw: [FAILING.raw, ...files.map(({ markdown }) => markdown)].join("\n\n"),
  });
  const reply = forum.waitForPost({ topicId, author: forum.botUsername }, 120_000);
  let slowest = 0;
  do slowest = Math.max(slowest, await probe());
  while (!(await Promise.race([reply, null])));
  if (forum.requestCount("download") !== files.length) throw new Error("The attachments were not read");

  const name = "The slowest `/healthz` while 10 MB of attachments are read, over its median when idle";
  return [compare({ name, unit: "ms", measured: slowest, baseline: median(idle), atMost: 100 })];
};

export const longTopic: Row = async (cleanup) => {
  const { forum, settle } = await startRig(cleanup, { PODMEDIC_SWEEP_SECONDS: "3600" });
  const { markdown } = forum.upload("output.log", FAILING.raw);
  const { topicId } = forum.openTopic({ title: FAILING.title, raw: `The output is attached.\n\n${markdown}` });
  await forum.waitForPost({ topicId, author: forum.botUsername });
  forum.disrupt.webhook = () => ({ drop: true });
  for (let post = 3; post <= LONG_TOPIC; post++)
    forum.reply(topicId, { author: `member${post}`, raw: `Following (${post}).` });
  forum.disrupt.webhook = undefined;

  async function countRequests(author: string, raw: string): Promise<number> {
    await settle();
    forum.resetRequests();
    forum.reply(topicId, { author, raw });
    await settle();
    return forum.requestCount();
  }
  const plusOne = await countRequests("passer-by", "+1");
  // The first look at these posts has to read them all.
  await countRequests("asker", "Any news?");
  const nudge = await countRequests("asker", "Still waiting.");
  return [
    limit('Forum requests for a "+1" in a topic of 2,000 posts', plusOne, 3),
    limit("Forum requests for the asker's second nudge in that topic", nudge, 3),
  ];
};
