import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import type { PracticeForum } from "../../practice-forum/index.ts";
import { makeFailingTopic, makeUnrelatedTopic } from "../inputs.ts";
import { type Figure, type Row, ratio, takeTurns, time } from "../measure.ts";
import { answerTopics, startRig } from "../rig.ts";

const POSTS = 20;
/** The sweep leaves a new post to its webhook for 5 s. After that, two sweeps get the chance to spend a request on it. */
const SWEEP_WAIT_MS = 7000;
const LATENCY_MS = 50;

export const requests: Row = async (cleanup) => {
  const rig = await startRig(cleanup, { PODMEDIC_SWEEP_SECONDS: "1" });
  const { forum, settle } = rig;

  async function countRequests(name: string, atMost: number, post: () => unknown): Promise<Figure> {
    forum.resetRequests();
    await post();
    await sleep(SWEEP_WAIT_MS);
    await settle();
    const count = forum.requestCount() - forum.requestCount("list-posts");
    return { name, detail: `${count} / ${POSTS} posts`, value: count / POSTS, atMost };
  }

  let topicIds: number[] = [];
  return [
    await countRequests("a reply", 2, async () => {
      topicIds = await answerTopics(rig, POSTS);
    }),
    await countRequests("an unrelated post", 0, () => {
      for (let index = 0; index < POSTS; index++) forum.openTopic(makeUnrelatedTopic());
    }),
    await countRequests('a "+1"', 0, () => {
      for (const topicId of topicIds) forum.reply(topicId, { author: "passer-by", raw: "+1" });
    }),
  ];
};

/** Both clocks stop when the forum has stored the reply. */
export const latency: Row = async (cleanup) => {
  const { forum, settle } = await startRig(cleanup, { PODMEDIC_CATEGORIES: "1" });
  forum.disrupt.request = () => ({ latencyMs: LATENCY_MS });
  let reply = "";

  async function timeBot(): Promise<number> {
    const ms = await time(async () => {
      const { topicId } = forum.openTopic(makeFailingTopic());
      reply = (await forum.waitForPost({ topicId, author: forum.botUsername })).raw;
    });
    await settle();
    return ms;
  }

  async function timeBareRequests(): Promise<number> {
    // The bot was not given this category, so it stays out of the way.
    const { topicId } = forum.openTopic({ ...makeFailingTopic(), categoryId: 2 });
    await settle();
    const stored = forum.waitForPost({ topicId, author: forum.botUsername });
    const [ms] = await Promise.all([time(() => stored), readAndReply(forum, topicId, reply)]);
    await settle();
    return ms;
  }

  return [ratio("post to reply", await takeTurns({ warmUps: 5, turns: 21 }, timeBot, timeBareRequests), 1.5)];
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
