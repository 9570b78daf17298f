import { setTimeout as sleep } from "node:timers/promises";
import type { Write } from "../../bot/converse/index.ts";
import type { Delivery } from "../../bot/store/index.ts";
import { planTopic } from "../../workers/index.ts";
import { UserError } from "../errors.ts";
import { readScope } from "../forum.ts";
import { openKnowledge } from "../knowledge/open.ts";
import { parseTopic } from "../posts/topic.ts";
import { type Runtime, withRuntime } from "../runtime.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, type Settings, settingsSchema } from "../settings/index.ts";

const WAIT_MS = 120_000;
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

export async function reanalyze(topic: string, { dryRun = false }: { dryRun?: boolean }): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const { topicId } = parseTopic(topic, readScope(settings).profile);
  await withRuntime(settings, (runtime) =>
    dryRun ? preview(topicId, runtime, settings) : askWorker(topicId, runtime),
  );
}

/** Plans in this process, because a job would also make the writes that are due anyway. */
async function preview(topicId: number, runtime: Runtime, settings: Settings): Promise<void> {
  const getKnowledge = openKnowledge(settings);
  const record = { ...(await runtime.store.load(topicId)), reanalysis: "preview" };
  const thread = await runtime.forum.readThread(topicId);
  if (!thread) throw new UserError("The topic is deleted, or the bot may not see it.");
  const { summary, writes } = await planTopic(thread, record, { ...runtime, getKnowledge }, { patient: false });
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

  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; ) {
    const outcome = await store.readReanalysis(id);
    if (outcome?.status === "done") {
      console.log(outcome.detail);
      for (const { delivery, postId } of outcome.writes) {
        console.log(
          postId ? `${DELIVERIES[delivery]}: ${settings.profile.links.post(postId)}` : `${DELIVERIES[delivery]}.`,
        );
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
