import { setTimeout as sleep } from "node:timers/promises";
import type { ForumProfile } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { BATCH_STATUSES, type BatchResult, type Delivery } from "../../bot/store/index.ts";
import { createReanalyzer, describeWrite, previewTopic, TOPIC_GONE } from "../../workers/index.ts";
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
  "dry-run": "A write waits for approval in the console's Inbox",
  waiting: "A write is waiting",
  failed: "A write failed",
  none: "The reply had been written before",
};

const STATUSES: Record<BatchResult["status"], string> = {
  changed: "changed",
  recorded: "recorded only",
  held: "awaiting approval",
  outdated: "outdated",
  gone: "gone",
  unchanged: "unchanged",
  failed: "failed",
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

  const labels = preview ? { ...STATUSES, changed: "would change", recorded: "would be recorded only" } : STATUSES;
  const statuses: BatchResult["status"][] = [];
  let deadline = Date.now() + MAX_WAIT_MS;
  for await (const results of reanalyzer.follow(id)) {
    for (const result of results) {
      statuses.push(result.status);
      const line = describeResult(result, labels[result.status], runtime.settings.profile);
      console.log(`[${statuses.length}/${total}] ${line}`);
      deadline = Date.now() + MAX_WAIT_MS;
    }
    if (!preview && Date.now() > deadline) {
      const left = count(total - statuses.length, "topic");
      throw new UserError(`Still queued: ${left}. Is a worker running, and within its limits?`);
    }
  }
  const tallies = BATCH_STATUSES.flatMap((status) => {
    const tally = statuses.filter((other) => other === status).length;
    return tally > 0 || ["changed", "unchanged", "failed"].includes(status) ? `${tally} ${labels[status]}` : [];
  });
  console.log(`${tallies.join(", ")}.`);
  if (statuses.includes("failed")) process.exitCode = 1;
}

function describeResult(result: BatchResult, label: string, { links }: ForumProfile): string {
  const { topicId, status, detail, before, after } = result;
  const list = (causes: string[]): string => causes.join(", ") || "no cause";
  const change = String(before) === String(after) ? "" : ` (${list(before)} -> ${list(after)})`;
  return `${links.topic(topicId)}  ${label}${change}${status === "unchanged" ? "" : `  ${detail}`}`;
}

async function showPreview(topicId: number, runtime: Runtime, knowledge: Knowledge): Promise<void> {
  const preview = await previewTopic(topicId, { ...runtime, getKnowledge: () => knowledge });
  if (!preview) throw new UserError(TOPIC_GONE);
  const { summary, writes } = preview.plan;
  console.log("Dry run: nothing is written.");
  // With writes, the summary speaks of them as done.
  if (writes.length === 0) console.log(summary);
  for (const write of writes) {
    console.log(`\nWould ${describeWrite(write)}:\n\n${write.text}`);
  }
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
