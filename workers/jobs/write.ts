import pRetry from "p-retry";
import { type Create, type Write, withMarker } from "../../bot/converse/index.ts";
import { type Forum, ForumError, isByBot, isForumError, type Thread } from "../../bot/forum/index.ts";
import type { Logger } from "../../bot/monitor/index.ts";
import type { Delivery, Settlement, Store, TopicRecord } from "../../bot/store/index.ts";
import type { Timing } from "../timing.ts";
import { JobError, toJobError } from "./job-error.ts";

export type WriteResult = { write: Write; delivery: Delivery; postId: number | null; jobError: JobError | null };

type WriteDependencies = {
  forum: Forum;
  store: Store;
  record: TopicRecord;
  thread: Thread;
  botName: string;
  /** False for a write that needs a moderator's approval, and does not have it. */
  maySend(write: Write): boolean;
  timing: Timing;
  log: Logger;
};
type Delivered = Pick<WriteResult, "delivery" | "postId">;

const MAX_SETTLE_RETRIES = 14;
/** For this long the forum answers a repeat of a create as it answered the first, even if that was a refusal. */
const REPLAY_MS = 120_000;
const WAIT_REASONS = { blocked: "An earlier write may still land", "hourly-limit": "This hour's replies are used up" };

/** Stops a create whose post has been made before. */
class AlreadyPosted extends Error {}

export async function applyWrites(writes: Write[], dependencies: WriteDependencies): Promise<WriteResult[]> {
  const results: WriteResult[] = [];
  for (const write of writes) {
    const blocker = write.needsPrevious && !takesBack(write) ? results.at(-1)?.jobError : null;
    results.push(blocker ? toUndelivered(write, blocker) : await applyWrite(write, dependencies));
  }
  return results;
}

async function applyWrite(write: Write, dependencies: WriteDependencies): Promise<WriteResult> {
  if (!dependencies.maySend(write) && !takesBack(write))
    return { write, delivery: "dry-run", postId: null, jobError: null };
  try {
    if (write.action === "create") return { write, ...(await create(write, dependencies)), jobError: null };
    await dependencies.forum.editPost(write.post, withMarker(write.text, write.marker));
    return { write, delivery: "edited", postId: write.post.id, jobError: null };
  } catch (error) {
    if (error instanceof AlreadyPosted) return { write, delivery: "none", postId: null, jobError: null };
    if (!isForumError(error, "refused")) return toUndelivered(write, toJobError(error));
    const cause = await dependencies.forum
      .readThread(dependencies.record.topicId)
      .then((thread) => findTemporaryCause(write, thread, dependencies), toJobError);
    return toUndelivered(write, cause ?? toJobError(error));
  }
}

export function takesBack(write: Write): boolean {
  return write.action === "edit" && write.takesBack === true;
}

function toUndelivered(write: Write, jobError: JobError): WriteResult {
  return { write, delivery: jobError.next === "fail" ? "failed" : "waiting", postId: null, jobError };
}

async function create(write: Create, dependencies: WriteDependencies): Promise<Delivered> {
  const { forum, store, record, thread, timing } = dependencies;
  const { key } = write.marker;
  if ((record.claims[key]?.state ?? "pending") !== "pending") throw new AlreadyPosted();
  // A post that is older than this process may have been answered by another, whose claim went with its Redis.
  const isOlder = thread.posts.some(
    ({ number, createdAt }) => number === write.replyTo && createdAt < performance.timeOrigin,
  );
  const startBlock = isOlder ? await store.readStartBlock() : 0;
  // Another reply may be about to appear. This plan did not see it, and might say the same under another key.
  const pendingMs = Math.max(
    startBlock - record.loadedAt,
    ...Object.values(record.claims).map((claim) => (claim.state === "pending" ? claim.until - record.loadedAt : 0)),
  );
  if (pendingMs > 0) throw new JobError("wait", WAIT_REASONS.blocked, pendingMs);

  if (write.flag && !(key in record.claims)) await flag(write.flag, dependencies);

  let token: string | undefined;
  async function claim(): Promise<void> {
    const askedAt = Date.now();
    const result = await store.claim(record, key, write.askedBy);
    if (result.state === "used") throw new AlreadyPosted();
    if (result.state !== "granted") throw new JobError("wait", WAIT_REASONS[result.state], result.waitMs);
    token = result.token;
    // If this process was suspended meanwhile, the claim may run out before the post is stored.
    if (Date.now() - askedAt > timing.claimMs) throw new ForumError("unavailable", "The claim came too late to use");
  }

  const { text, marker, replyTo, whisper } = write;
  const post = { ...withMarker(text, marker), topicId: record.topicId, replyTo, whisper };
  const created = await forum.createPost(post, claim).catch(async (error: unknown) => {
    if (token === undefined) throw error;
    const isUnknown = !(error instanceof ForumError) || error.kind === "unknown";
    await settle(dependencies, key, { state: isUnknown ? "unknown" : "refused" }, token);
    throw isUnknown ? new JobError("retry", toJobError(error).message, timing.lateWriteMs) : error;
  });
  await settle(dependencies, key, created, token);
  return { delivery: created.state, postId: created.state === "posted" ? created.postId : null };
}

/** The flag goes first, because once the reply is posted no later job would raise it. Flagging twice does no harm. */
async function flag({ postId, reason }: NonNullable<Create["flag"]>, { forum, log }: WriteDependencies): Promise<void> {
  await forum.flagPost?.(postId, reason).catch((error: unknown) => {
    if (isForumError(error, "site-limit", "unavailable") || !(error instanceof ForumError)) throw error;
    log.warn({ postId, reason: error.message }, "A handover could not be flagged");
  });
}

/** Retries through a short Redis outage: a post that awaits approval leaves no other trace, and would be sent again. */
function settle(
  { store, record, timing }: WriteDependencies,
  key: string,
  result: Settlement,
  token?: string,
): Promise<void> {
  const pauses = { retries: MAX_SETTLE_RETRIES, minTimeout: timing.backoffMs, factor: 1 };
  return pRetry(() => store.settle(record.topicId, key, result, token), pauses);
}

/** A refusal is worded in the forum's language, so the state of the thread is used to tell whether it is temporary. */
function findTemporaryCause(write: Write, thread: Thread | null, dependencies: WriteDependencies): JobError | null {
  if (write.action === "edit") {
    const exists = thread?.posts.some((post) => post.id === write.post.id && !post.deleted);
    return exists ? null : new JobError("retry", "The post to edit was deleted");
  }
  if (!thread || thread.closed || thread.archived) return new JobError("retry", "The topic was closed or deleted");
  const last = thread.posts.findLast((post) => isByBot(post, dependencies));
  if (!last || thread.slowModeMs === 0) return null;
  const leftMs = thread.slowModeMs - Math.max(Date.now() - last.createdAt, 0);
  const waitMs = leftMs > 0 ? leftMs : leftMs + REPLAY_MS;
  return waitMs > 0 ? new JobError("wait", "The topic is in slow mode", waitMs) : null;
}
