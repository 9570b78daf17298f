import type { Redis } from "ioredis";
import { z } from "zod";
import type { TopicRecord } from "../../bot/store/index.ts";
import type { WatchList } from "./watch-list.ts";

const oldWatchedSchema = z.object({
  id: z.number(),
  seen: z.object({ topicId: z.number() }).nullable(),
  checkedAt: z.number(),
});

/** A digest that no post has, so that the post's first check leads to a job. */
const UNCHECKED = { digest: "", solved: false };

/**
 * Earlier releases kept files and long topics unmasked, and did not notice a deleted topic. This deletes those copies,
 * and has every recorded topic looked at once, which forgets what has been taken back since.
 */
export async function upgrade(
  redis: Redis,
  prefix: string,
  store: WatchList & { listRecords(): AsyncGenerator<TopicRecord> },
): Promise<void> {
  const doneKey = `${prefix}:upgraded:v2`;
  if (await redis.exists(doneKey)) return;

  let deleted = 0;
  for (const name of ["file:v1", "posts:v1"]) {
    for await (const keys of redis.scanStream({ match: `${prefix}:${name}:*`, count: 1000 })) {
      if (keys.length > 0) deleted += await redis.unlink(keys);
    }
  }
  for await (const { topicId, cases } of store.listRecords()) {
    await store.watch(cases.map(({ case: id }) => ({ ...UNCHECKED, id, topicId, activeAt: Date.now() })));
  }
  for (const stored of await redis.hvals(`${prefix}:watched:v1`)) {
    const { id, seen, checkedAt } = oldWatchedSchema.parse(JSON.parse(stored));
    if (!seen) await store.watch([{ id, topicId: null, digest: null, solved: false, activeAt: checkedAt }]);
  }
  // The queues' logs of events quoted the forum's refusals. Without its entry, BullMQ repeats the sweep no more.
  await redis.del(
    ["watched:v1", "topics:events", "sweep:repeat", "sweep:repeat:sweep"].map((name) => `${prefix}:${name}`),
  );
  await redis.set(doneKey, 1);
  // The append-only file keeps deleted values until it is rewritten. A hosted Redis may refuse the command.
  if (deleted > 0) await redis.bgrewriteaof().catch(() => {});
}
