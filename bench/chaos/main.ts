import { setTimeout as sleep } from "node:timers/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { createLogger } from "../../bot/monitor/index.ts";
import { type Cleanup, runWithCleanup } from "../../cli/cleanup.ts";
import { startPracticeForum } from "../../practice-forum/index.ts";
import { awaitFirstConnection, connectFailFast, KEY_PREFIX } from "../../workers/index.ts";
import { auditForum, auditRedis } from "./audit.ts";
import { SWEEP_SECONDS, startCluster } from "./cluster.ts";
import { createCrowd } from "./crowd.ts";
import { createDice } from "./dice.ts";
import { MAX_LATE_MS, type Outage, startMayhem } from "./mayhem.ts";

type Scenario = { topics: number; postingMs: number; deadlineMs: number; outages: Outage[]; single?: boolean };

const KILL: Outage = "worker killed";
const BOT_STEP: Outage = "bot's clock stepped back";
const REDIS_STEP: Outage = "Redis's clock stepped back";
const SHORT: Scenario = {
  topics: 150,
  postingMs: 15_000,
  deadlineMs: 300_000,
  outages: [KILL, "Redis killed", "Redis wiped", REDIS_STEP, KILL, BOT_STEP, KILL],
};
const FULL: Scenario = {
  topics: 1000,
  postingMs: 150_000,
  deadlineMs: 1_800_000,
  outages: [
    KILL,
    KILL,
    "Redis killed",
    KILL,
    REDIS_STEP,
    KILL,
    "nginx-rate-limit",
    KILL,
    KILL,
    "Redis wiped",
    KILL,
    BOT_STEP,
    "Redis killed",
    KILL,
  ],
};

/** Uses the bot's real waits, so most of a run is spent sitting out blocks of 30 s. */
async function runChaos(scenario: Scenario, seed: number, cleanup: Cleanup, signal: AbortSignal): Promise<boolean> {
  const forum = await startPracticeForum({ replayProtection: false, duplicateProtection: false });
  cleanup.add(() => forum.close());
  const cluster = await startCluster(forum, cleanup, scenario.single ?? false);
  const dice = createDice(seed);
  const mayhem = startMayhem(forum, cluster, dice, scenario.outages, scenario.topics * 0.8);
  cleanup.add(() => mayhem.stop());

  const startedAt = Date.now();
  const seconds = (): number => Math.round((Date.now() - startedAt) / 1000);
  const crowd = createCrowd(forum, dice);
  const { expected } = crowd;
  const { dueReplies } = expected;
  const followUps = setInterval(crowd.followUp, 500);
  cleanup.add(() => clearInterval(followUps));
  const progress = setInterval(
    () =>
      console.error(
        `${seconds()} s: ${dueReplies.length} replies due, ${auditForum(forum, expected).missing} not yet there`,
      ),
    15_000,
  );
  cleanup.add(() => clearInterval(progress));
  async function waitUntil(condition: () => boolean | Promise<boolean>): Promise<boolean> {
    while (!(await condition())) {
      if (Date.now() - startedAt > scenario.deadlineMs) return false;
      await sleep(1000, undefined, { signal });
    }
    return true;
  }

  for (let count = 1; count <= scenario.topics; count++) {
    crowd.openTopic();
    const nextAt = startedAt + (count * scenario.postingMs) / scenario.topics;
    await sleep(Math.max(nextAt - Date.now(), 0), undefined, { signal });
  }
  const hadAllOutages = await waitUntil(mayhem.isOver);
  await mayhem.stop();
  await waitUntil(() => crowd.followUp() && auditForum(forum, expected).missing === 0);
  // A double may still be on its way, or waiting for one more sweep.
  await sleep(Math.max(MAX_LATE_MS, SWEEP_SECONDS * 1000), undefined, { signal });
  const redis = connectFailFast({ url: cluster.redisUrl }, createLogger("silent"));
  cleanup.add(() => redis.disconnect());
  await awaitFirstConnection(redis);
  const isDrained = async (): Promise<boolean> => (await cluster.countJobs())?.open === 0;
  // An edit or a deletion whose webhook was lost has no job until a sweep has checked its post.
  await waitUntil(async () => {
    if (!(await isDrained()) || auditForum(forum, expected).quoted > 0) return false;
    return (await auditRedis(redis, KEY_PREFIX, expected)).kept === 0;
  });
  const drained = await waitUntil(isDrained);

  const found = { ...auditForum(forum, expected), ...(await auditRedis(redis, KEY_PREFIX, expected)) };
  const failed = (await cluster.countJobs())?.failed;
  const crashes = cluster.listCrashes();
  console.log(
    `Seed ${seed}: ${scenario.topics} topics, ${dueReplies.length} replies due, ${forum.requestCount()} forum requests, ${seconds()} s`,
  );
  for (const [event, times] of [...[...crowd.tally].sort(), ...[...mayhem.tally].sort()])
    console.log(`${String(times).padStart(6)}  ${event}`);
  if (!hadAllOutages) console.log("Time ran out before every planned outage had happened.");
  if (!drained) console.log("Time ran out before the queue was empty.");
  for (const crash of crashes) console.log(`A process ended by itself:\n${crash}`);
  console.log(`Replies: ${found.missing} missing, ${found.doubled} doubled, ${found.misplaced} to the wrong post`);
  console.log(`Of ${expected.withdrawn.size} withdrawn names: ${found.quoted} in a reply, ${found.kept} in Redis`);
  console.log(`Of ${expected.handovers.length} handovers: ${found.unlisted} not in the Inbox`);
  console.log(`${failed} failed jobs`);
  return hadAllOutages && drained && [failed, crashes.length, ...Object.values(found)].every((count) => count === 0);
}

function parseNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(value);
}

const { short, topics, single, seed } = new Command("npm run chaos --")
  .description("Audits the bot after lost webhooks, forum errors, killed processes and clock steps, all on loopback.")
  .option("--short", `${SHORT.topics} topics instead of ${FULL.topics}`)
  .addOption(new Option("--topics <number>", "this many topics").argParser(parseNumber).conflicts("short"))
  .option("--single", "one process with both roles, instead of four")
  .option("--seed <number>", "picks the posts and the disruptions", parseNumber, 1)
  .parse()
  .opts<{ short?: boolean; topics?: number; single?: boolean; seed: number }>();

const scenario = short ? SHORT : { ...FULL, topics: topics ?? FULL.topics };

await runWithCleanup(async (cleanup, stopped) => {
  const stop = new AbortController();
  void stopped.then(() => stop.abort());
  if (!(await runChaos({ ...scenario, single }, seed, cleanup, stop.signal))) process.exitCode = 1;
});
