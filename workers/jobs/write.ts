import pRetry from "p-retry";
import { type Create, type Write, withMarker } from "../../bot/converse/index.ts";
import { type Forum, ForumError, isByBot, isForumError, type Thread } from "../../bot/forum/index.ts";
import type { Logger } from "../../bot/monitor/index.ts";
import type { Delivery, Mode, Settlement, Store, TopicRecord } from "../../bot/store/index.ts";
import type { Timing } from "../timing.ts";
import { JobError, toJobError } from "./job-error.ts";

export type WriteResult = { write: Write; delivery: Delivery; postId: number | null; jobError: JobError | null };

type Context = {
  forum: Forum;
  store: Store;
  record: TopicRecord;
  botName: string;
  mode: Mode;
  timing: Timing;
  log: Logger;
};
type Delivered = Pick<WriteResult, "delivery" | "postId">;

const SETTLE_RETRIES = 14;
/** For this long the forum gives an identical create the first one's answer, even if that was a refusal. */
const REPLAY_MS = 120_000;
const UNSURE = "An earlier write may still land";
const BRAKE = "This hour's replies are used up";

/** Stops a create whose post has been made before. */
class AlreadyPosted extends Error {}

export async function applyWrites(writes: Write[], context: Context): Promise<WriteResult[]> {
  const results: WriteResult[] = [];
  for (const write of writes) {
    const blocker = write.needsPrevious ? results.at(-1)?.jobError : null;
    results.push(blocker ? toUndelivered(write, blocker) : await applyWrite(write, context));
  }
  return results;
}

async function applyWrite(write: Write, context: Context): Promise<WriteResult> {
  if (context.mode === "dry-run" && !write.approved)
    return { write, delivery: "dry-run", postId: null, jobError: null };
  try {
    if (write.action === "create") return { write, ...(await create(write, context)), jobError: null };
    await context.forum.editPost(write.post, withMarker(write.text, write.marker));
    return { write, delivery: "edited", postId: write.post.id, jobError: null };
  } catch (error) {
    if (error instanceof AlreadyPosted) return { write, delivery: "none", postId: null, jobError: null };
    if (!isForumError(error, "refused")) return toUndelivered(write, toJobError(error));
    const cause = await context.forum
      .readThread(context.record.topicId)
      .then((thread) => findTemporaryCause(write, thread, context), toJobError);
    return toUndelivered(write, cause ?? toJobError(error));
  }
}

function toUndelivered(write: Write, jobError: JobError): WriteResult {
  return { write, delivery: jobError.next === "fail" ? "failed" : "waiting", postId: null, jobError };
}

async function create(write: Create, context: Context): Promise<Delivered> {
  const { forum, store, record, timing } = context;
  const { key } = write.marker;
  if ((record.claims[key]?.state ?? "pending") !== "pending") throw new AlreadyPosted();
  // A pending post may be about to appear. This plan did not see it, and might repeat it under another key.
  const unsureMs = Math.max(
    ...Object.values(record.claims).map((claim) => ("until" in claim ? claim.until - record.loadedAt : 0)),
  );
  if (unsureMs > 0) throw new JobError("wait", UNSURE, unsureMs);

  if (write.flag && !(key in record.claims)) await flag(write.flag, context);

  let token: string | undefined;
  async function claim(): Promise<void> {
    const result = await store.claim(record, key, write.askedBy);
    if (result.state === "spent") throw new AlreadyPosted();
    if (result.state !== "granted") {
      throw new JobError("wait", result.state === "brake" ? BRAKE : UNSURE, result.waitMs);
    }
    token = result.token;
  }

  const { text, marker, replyTo, whisper } = write;
  const post = { ...withMarker(text, marker), topicId: record.topicId, replyTo, whisper };
  const created = await forum.createPost(post, claim).catch(async (error: unknown) => {
    if (token === undefined) throw error;
    const unknown = !(error instanceof ForumError) || error.kind === "unknown";
    await settle(context, key, { state: unknown ? "unknown" : "refused" }, token);
    throw unknown ? new JobError("retry", toJobError(error).message, timing.unsureMs) : error;
  });
  await settle(context, key, created, token);
  return { delivery: created.state, postId: created.state === "posted" ? created.postId : null };
}

/** Raised before its reply, since a job that finds the reply posted plans nothing more. A second flag replaces the first. */
async function flag({ postId, reason }: NonNullable<Create["flag"]>, { forum, log }: Context): Promise<void> {
  await forum.flagPost?.(postId, reason).catch((error: unknown) => {
    if (isForumError(error, "site-limit", "unavailable") || !(error instanceof ForumError)) throw error;
    log.warn({ postId, reason: error.message }, "A handover could not be flagged");
  });
}

/** Retries through a short Redis outage: a post that awaits approval leaves no other trace, and would be sent again. */
function settle({ store, record, timing }: Context, key: string, result: Settlement, token?: string): Promise<void> {
  const pauses = { retries: SETTLE_RETRIES, minTimeout: timing.backoffMs, factor: 1 };
  return pRetry(() => store.settle(record.topicId, key, result, token), pauses);
}

/** The forum translates its refusals, so only the thread can show whether one is temporary. */
function findTemporaryCause(write: Write, thread: Thread | null, context: Context): JobError | null {
  if (!thread || thread.closed || thread.archived) return new JobError("retry", "The topic was closed or deleted");
  if (write.action === "edit") {
    const exists = thread.posts.some((post) => post.id === write.post.id && !post.deleted);
    return exists ? null : new JobError("retry", "The post to edit was deleted");
  }
  const last = thread.posts.findLast((post) => isByBot(post, context));
  if (!last || thread.slowModeMs === 0) return null;
  const leftMs = last.createdAt + thread.slowModeMs - Date.now();
  const waitMs = leftMs > 0 ? leftMs : leftMs + REPLAY_MS;
  return waitMs > 0 ? new JobError("wait", "The topic is in slow mode", waitMs) : null;
}
