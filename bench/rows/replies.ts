import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import type { PracticeForum } from "../../practice-forum/index.ts";
import { DEFAULT_TIMING } from "../../workers/index.ts";
import { compare, type Figure, type Row, takeTurns, timeOnce } from "../measure.ts";
import { FAILING, UNRELATED } from "../posts.ts";
import { startRig } from "../rig.ts";

const TOPICS = 20;
const LATENCY_MS = 50;

export const requests: Row = async (cleanup) => {
  const { forum, settle } = await startRig(cleanup, { PODMEDIC_SWEEP_SECONDS: "1" });
  forum.disrupt.request = () => ({ latencyMs: LATENCY_MS });

  async function count(name: string, topic: typeof FAILING, target: number, replies: number): Promise<Figure> {
    forum.resetRequests();
    const after = forum.posts().length;
    for (let index = 0; index < TOPICS; index++) {
      forum.openTopic(topic);
      await sleep(130);
    }
    // Two sweeps get their chance to spend a request on the last post.
    await sleep(DEFAULT_TIMING.webhookMs + 2200);
    await settle();
    const sweeps = forum.requestCount("list-posts");
    const each = (forum.requestCount() - sweeps) / TOPICS;
    const met = each === target && sweeps > 0 && forum.posts({ author: forum.botUsername, after }).length === replies;
    return {
      name,
      measured: `${each}, beside ${sweeps} pages of sweep`,
      baseline: "",
      result: String(each),
      target: String(target),
      met,
    };
  }
  return [
    await count("Forum requests for a reply to a new topic", FAILING, 2, TOPICS),
    await count("Forum requests for an unrelated post", UNRELATED, 0, 0),
  ];
};

export const latency: Row = async (cleanup) => {
  const { forum, settle } = await startRig(cleanup, { PODMEDIC_CATEGORIES: "1" });
  forum.disrupt.request = () => ({ latencyMs: LATENCY_MS });
  let reply = "";

  /** Both clocks stop when the forum has stored the reply. */
  async function timeBot(): Promise<number> {
    const ms = await timeOnce(async () => {
      reply = (await forum.waitForPost({ topicId: forum.openTopic(FAILING).topicId, author: forum.botUsername })).raw;
    });
    await settle();
    return ms;
  }

  async function timeBareRequests(): Promise<number> {
    // In a category that the bot was not given.
    const { topicId } = forum.openTopic({ ...FAILING, categoryId: 2 });
    await settle();
    const stored = forum.waitForPost({ topicId, author: forum.botUsername });
    const [ms] = await Promise.all([timeOnce(() => stored), readAndReply(forum, topicId, reply)]);
    await settle();
    return ms;
  }

  const medians = await takeTurns({ warmUp: 20, rounds: 40 }, timeBot, timeBareRequests);
  return [compare({ name: "Post to reply, over its two requests", unit: "ms", ...medians, atMost: 1.1 })];
};

async function readAndReply(forum: PracticeForum, topicId: number, raw: string): Promise<void> {
  const headers = {
    "api-key": forum.settings.apiKey,
    "api-username": forum.botUsername,
    "content-type": "application/json",
  };
  await (await request(`${forum.url}/t/${topicId}.json?include_raw=true`, { headers })).body.json();
  const body = JSON.stringify({ topic_id: topicId, raw });
  await (await request(`${forum.url}/posts.json`, { method: "POST", headers, body })).body.json();
}
