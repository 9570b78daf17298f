import type { Cleanup } from "../../cli/cleanup.ts";
import { makeFailingTopic, makeFollowUp, makeLog, makeLongPost, makeVagueTopic } from "../inputs.ts";
import { type Row, ratio, takeTurns } from "../measure.ts";
import { openRecords } from "../records.ts";
import { makeFolder, startRig, startSite, timePodmedic } from "../rig.ts";

/** Prepares an input of that size, and gives a function that times one run on it. */
type Prepare = (cleanup: Cleanup, size: number) => Promise<() => Promise<number>>;

function tenTimes(name: string, size: number, prepare: Prepare): Row {
  return async (cleanup) => {
    const timeSmall = await prepare(cleanup, size);
    const timeLarge = await prepare(cleanup, 10 * size);
    return [ratio(name, await takeTurns({ warmUps: 0, turns: 3 }, timeLarge, timeSmall), 12)];
  };
}

function makeThread(length: number): string {
  const { title, raw } = makeFailingTopic();
  // Every fifth post is the asker's. The others are by twenty members who pass by.
  const later = Array.from({ length: length - 1 }, (_, index) =>
    index % 5 === 0
      ? { username: "asker", raw: makeFollowUp() }
      : { username: `member${index % 25}`, raw: `Following this (${index}).` },
  );
  return JSON.stringify({ title, posts: [{ username: "asker", raw }, ...later] });
}

// Ten times this is just under 10,000 lines. Past that, short lines are skipped, which would hide the growth.
export const text = tenTimes("`analyze`", 35_000, async (cleanup, bytes) => {
  // With a single post, start-up would take most of the time.
  const files = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`${index}.md`, makeLongPost(bytes)]));
  const folder = await makeFolder(cleanup, files);
  const args = ["analyze", "--json", ...Object.keys(files)];
  return () => timePodmedic(cleanup, { args, folder, prints: /"findings"/ });
});

export const posts = tenTimes("`replay`", 30, async (cleanup, length) => {
  const folder = await makeFolder(cleanup, { "thread.json": makeThread(length) });
  const args = ["replay", "thread.json"];
  return () => timePodmedic(cleanup, { args, folder, prints: new RegExp(`After post ${length} `) });
});

export const topics = tenTimes("`backtest`", 200, async (cleanup, count) => {
  const { forum, env, folder } = await startSite(cleanup);
  for (let index = 0; index < count; index++) forum.openTopic(makeFailingTopic());
  const args = ["backtest", "--last", String(count)];
  return () => timePodmedic(cleanup, { args, env, folder, prints: new RegExp(`answered ${count}\\.`) });
});

// In a dry run every turn has the same work to do. The posts are short, so that planning does not hide the rest.
export const cases = tenTimes("`reanalyze --open`", 200, async (cleanup, count) => {
  const rig = await startRig(cleanup, { PODMEDIC_MODE: "dry-run", PODMEDIC_SWEEP_SECONDS: "3600" });
  const { forum, env, folder } = rig;
  const openTopic = () => forum.openTopic({ title: makeVagueTopic().title, raw: makeLog(0) });
  const { topicId } = openTopic();
  await rig.settle();
  const { load, record } = await openRecords(cleanup, rig);
  const [original] = await load(topicId);
  if (!original) throw new Error("The bot recorded no case");

  forum.configure({ webhookUrl: null });
  for (let index = 1; index < count; index++) {
    const post = openTopic();
    await record(post.topicId, { ...original, case: post.id });
  }
  const args = ["reanalyze", "--open"];
  return () => timePodmedic(cleanup, { args, env, folder, prints: new RegExp(` ${count} recorded only`) });
});
