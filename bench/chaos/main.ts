import { setTimeout as sleep } from "node:timers/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Cleanup, runWithCleanup } from "../../cli/cleanup.ts";
import { startPracticeForum } from "../../practice-forum/index.ts";
import { audit } from "./audit.ts";
import { SWEEP_SECONDS, startCluster } from "./cluster.ts";
import { createCrowd } from "./crowd.ts";
import { createDice } from "./dice.ts";
import { MAX_LATE_MS, type Outage, startMayhem } from "./mayhem.ts";

type Scenario = { topics: number; postingMs: number; deadlineMs: number; outages: Outage[]; single?: boolean };

const KILL: Outage = "worker killed";
const SHORT: Scenario = {
  topics: 150,
  postingMs: 15_000,
  deadlineMs: 300_000,
  outages: [KILL, "Redis killed", KILL, "Redis wiped", KILL],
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
    KILL,
    "nginx-rate-limit",
    KILL,
    KILL,
    "Redis wiped",
    KILL,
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
  const { dueReplies } = crowd;
  const followUps = setInterval(crowd.followUp, 500);
  cleanup.add(() => clearInterval(followUps));
  const progress = setInterval(
    () =>
      console.error(
        `${seconds()} s: ${dueReplies.length} replies due, ${audit(forum, dueReplies).missing} not yet there`,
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
  await waitUntil(() => crowd.followUp() && audit(forum, dueReplies).missing === 0);
  // A double may still be on its way, or waiting for one more sweep.
  await sleep(Math.max(MAX_LATE_MS, SWEEP_SECONDS * 1000), undefined, { signal });
  const drained = await waitUntil(async () => (await cluster.countJobs())?.open === 0);

  const { missing, doubled, misplaced } = audit(forum, dueReplies);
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
  console.log(`${missing} missing, ${doubled} doubled, ${misplaced} to the wrong post, ${failed} failed jobs`);
  return hadAllOutages && drained && failed === 0 && missing + doubled + misplaced + crashes.length === 0;
}

function parseNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(value);
}

const { short, topics, single, seed } = new Command("npm run chaos --")
  .description("Counts the bot's replies after lost webhooks, forum errors and killed processes, all on loopback.")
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
