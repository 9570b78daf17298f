import { Readable } from "node:stream";
import type { RedisTopicQueue } from "../jobs/queue.ts";
import type { Entry } from "../store/entries.ts";
import type { RedisStore } from "../store/store.ts";
import type { Export } from "./format.ts";

const MAX_CONCURRENT_ENTRIES = 50;

type Dependencies = { store: RedisStore; queue: RedisTopicQueue };

/**
 * Work moves from the sweep to the queue to the records. They are read in that order, so that a running bot can move
 * nothing out of the export's sight.
 */
export async function takeExport(forum: string, { store, queue }: Dependencies): Promise<Export> {
  await store.upgrade();
  const sweep = await store.readSweep();
  const queued = await queue.listTopics("waiting", "prioritized", "active", "delayed");
  // A failure that a case records keeps its row in the Inbox. Any other has a row only while it has a job.
  for (const topicId of await queue.listTopics("failed")) {
    if (!(await store.load(topicId)).cases.some(({ failure }) => failure)) queued.push(topicId);
  }
  const header = {
    forum,
    at: Date.now(),
    sweep: sweep && { cursor: sweep.cursor, at: sweep.at },
    queued,
    counts: Object.fromEntries(await store.countByCause()),
  };
  return { header, entries: store.listEntries() };
}

/** Returns the number of topics whose records it changed. Jobs come last, since they need the records' claims. */
export async function mergeExport(
  { header, entries }: Export,
  forum: string,
  { store, queue }: Dependencies,
  signal?: AbortSignal,
): Promise<number> {
  // Otherwise the first sweep would take the imported records for an earlier release's, and read every topic again.
  await store.upgrade();
  let changed = 0;
  async function merge(entry: Entry): Promise<void> {
    if ((await store.mergeEntry(entry)) && entry.kind === "topic") changed++;
  }
  await Readable.from(entries).forEach(merge, { concurrency: MAX_CONCURRENT_ENTRIES, signal });
  await store.raiseCounts(header.counts);

  // A bot that started on an empty Redis has swept past posts that came between the export and the loss.
  const current = await store.readSweep();
  if (header.sweep && (!current || (changed > 0 && header.sweep.cursor < current.cursor))) {
    await store.saveSweep({ ...header.sweep, ...current, cursor: header.sweep.cursor, forum });
  }
  for (const topicId of header.queued) await queue.addLast(topicId);
  return changed;
}
