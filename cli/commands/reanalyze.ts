import { setTimeout as sleep } from "node:timers/promises";
import type { Write } from "../../bot/converse/index.ts";
import type { ForumProfile } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { BatchResult, Delivery } from "../../bot/store/index.ts";
import { createReanalyzer, previewTopic } from "../../workers/index.ts";
import { UserError } from "../errors.ts";
import { readScope } from "../forum.ts";
import { readConfiguredKnowledge } from "../knowledge/read.ts";
import { count } from "../layout.ts";
import { parseTopic } from "../posts/topic.ts";
import { type Runtime, requireOwnRecords, withRuntime } from "../runtime.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";

type Options = { dryRun?: boolean; open?: boolean; cause?: string };

/** How long to wait for a worker's next result. */
const MAX_WAIT_MS = 120_000;
const POLL_MS = 200;

const DELIVERIES: Record<Delivery, string> = {
  posted: "Posted",
  edited: "Edited",
  held: "The reply awaits approval",
  "dry-run": "Nothing was written, because the bot runs in dry-run mode",
  waiting: "A write is waiting",
  failed: "A write failed",
  none: "The reply had been written before",
};

export async function reanalyze(topic: string | undefined, { dryRun = false, open, cause }: Options): Promise<void> {
  if ((topic !== undefined) === (open === true || cause !== undefined)) {
    throw new UserError("Name one topic, or else give --open or --cause.", 2);
  }
  const settings = parseSettings(settingsSchema, readEnvironment());
  const topicId = topic === undefined ? null : parseTopic(topic, readScope(settings).profile).topicId;
  const knowledge = readConfiguredKnowledge(settings);
  await withRuntime(settings, async (runtime) => {
    await requireOwnRecords(runtime, settings);
    if (topicId === null) return reanalyzeMany(cause ?? null, dryRun, runtime, knowledge);
    return dryRun ? showPreview(topicId, runtime, knowledge) : askWorker(topicId, runtime);
  });
}

async function reanalyzeMany(
  cause: string | null,
  preview: boolean,
  runtime: Runtime,
  knowledge: Knowledge,
): Promise<void> {
  const stopping = runtime.stop.signal;
  const reanalyzer = createReanalyzer({ ...runtime, getKnowledge: () => knowledge, stopping });
  const id = await reanalyzer.start({ cause }, { preview });
  const total = (await reanalyzer.read(id))?.total ?? 0;
  // A cause that has been removed from the knowledge may still have cases.
  if (total === 0 && cause !== null && !knowledge.causes.has(cause)) {
    throw new UserError(`There is no cause ${cause}. \`podmedic knowledge list\` shows their ids.`);
  }
  if (total === 0) return console.log("There is no such open case.");
  console.log(
    preview ? `Dry run on ${count(total, "topic")}: nothing is written.` : `Queued ${count(total, "topic")}.`,
  );

  const shown = new Map<number, BatchResult>();
  for (
    let deadline = Date.now() + MAX_WAIT_MS;
    shown.size < total;
    await sleep(POLL_MS, undefined, { signal: stopping })
  ) {
    const batch = await reanalyzer.read(id);
    for (const result of batch?.results ?? []) {
      if (shown.has(result.topicId)) continue;
      shown.set(result.topicId, result);
      console.log(`[${shown.size}/${total}] ${describeResult(result, runtime.settings.profile)}`);
      deadline = Date.now() + MAX_WAIT_MS;
    }
    if (!preview && Date.now() > deadline) {
      throw new UserError(
        `Still queued: ${count(total - shown.size, "topic")}. Is a worker running, and within its limits?`,
      );
    }
  }
  const tally = (status: string): number => [...shown.values()].filter((result) => result.status === status).length;
  const changed = `${tally("changed")} ${preview ? "would change" : "changed"}`;
  console.log(`${changed}, ${tally("unchanged")} unchanged, ${tally("failed")} failed.`);
  if (tally("failed") > 0) process.exitCode = 1;
}

function describeResult({ topicId, status, detail, before, after }: BatchResult, { links }: ForumProfile): string {
  const list = (causes: string[]): string => causes.join(", ") || "no cause";
  const change = String(before) === String(after) ? "" : ` (${list(before)} -> ${list(after)})`;
  return `${links.topic(topicId)}  ${status}${change}${status === "unchanged" ? "" : `  ${detail}`}`;
}

async function showPreview(topicId: number, runtime: Runtime, knowledge: Knowledge): Promise<void> {
  const { summary, writes } = await previewTopic(topicId, { ...runtime, getKnowledge: () => knowledge });
  console.log(`Dry run: nothing is written. A real run would report:\n${summary}`);
  for (const write of writes) {
    console.log(`\nWould ${describeWrite(write)}:\n\n${write.text}`);
  }
}

function describeWrite(write: Write): string {
  if (write.action === "edit") return `edit post ${write.post.number}`;
  return `${write.whisper ? "whisper" : "reply"} to post ${write.replyTo}`;
}

async function askWorker(topicId: number, { store, queue, stop, settings }: Runtime): Promise<void> {
  const id = await store.requestReanalysis(topicId);
  await queue.add(topicId, { wake: true });

  for (const deadline = Date.now() + MAX_WAIT_MS; Date.now() < deadline; ) {
    const outcome = await store.readReanalysis(id);
    if (outcome?.status === "done") {
      console.log(outcome.detail);
      for (const { delivery, postId } of outcome.writes) {
        const ending = postId ? `: ${settings.profile.links.post(postId, topicId)}` : ".";
        console.log(DELIVERIES[delivery] + ending);
      }
      return;
    }
    if (outcome) throw new UserError(outcome.detail);
    await sleep(POLL_MS, undefined, { signal: stop.signal });
  }
  const { outcome } = await store.load(topicId);
  const reason = outcome?.status === "waiting" ? `${outcome.detail}.` : "Is a worker running?";
  throw new UserError(`The re-analysis has not ended yet, and stays queued. ${reason}`);
}
