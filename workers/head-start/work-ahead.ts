import { setTimeout as sleep } from "node:timers/promises";
import { type Forum, ForumError, type Thread } from "../../bot/forum/index.ts";
import type { EarlyRead } from "./early-reads.ts";
import { isAsExpected } from "./expected-thread.ts";

/**
 * Runs `work` on the expected thread while the real one is being read. The forum that `work` gets sends no post
 * until the two have proved the same. Undefined if they differ, or if a claimed post has waited for `maxWaitMs`:
 * then nothing was sent, and the work must be done on the real thread.
 */
export async function workAhead<T>(
  { expected, thread }: Omit<EarlyRead, "record">,
  { forum, maxWaitMs }: { forum: Forum; maxWaitMs: number },
  work: (thread: Thread, forum: Forum) => Promise<T>,
): Promise<T | undefined> {
  const isSame = thread.then(
    (real) => isAsExpected(real, expected),
    () => false,
  );
  let isStopped = false;

  async function confirm(): Promise<void> {
    isStopped ||= !(await Promise.race([isSame, sleep(maxWaitMs, false, { ref: false })]));
    // This fault says that nothing was sent, so the claim is given back.
    if (isStopped) throw new ForumError("unavailable", "The thread is late, or not as expected");
  }

  // A new topic has no post of the bot's to edit, and no forum with webhooks has flags.
  const guarded: Forum = {
    ...forum,
    createPost: (post, beforeSend) => forum.createPost(post, () => beforeSend().then(confirm)),
  };
  // The work on the real thread meets the same error, and reports it.
  const result = await work(expected, guarded).catch(() => undefined);
  return !isStopped && (await isSame) ? result : undefined;
}
