import { setTimeout as sleep } from "node:timers/promises";
import { type Create, seal, type Write } from "../bot/converse/index.ts";
import { type Forum, ForumError, hasFault, isByBot, type Thread } from "../bot/forum/index.ts";
import type { Delivery, Settlement, Store, TopicRecord } from "../bot/store/index.ts";
import { Setback, toSetback } from "./setback.ts";
import type { Timing } from "./timing.ts";

export type WriteResult = { write: Write; delivery: Delivery; postId: number | null; setback: Setback | null };

type Context = { forum: Forum; store: Store; record: TopicRecord; botName: string; timing: Timing };
type Delivered = Pick<WriteResult, "delivery" | "postId">;

const SETTLE_TRIES = 15;
/** For this long the forum gives an identical create the first one's answer, even if that was a refusal. */
const REPLAY_MS = 120_000;
const UNSURE = "An earlier write may still land";
const BRAKE = "This hour's replies are used up";

/** Thrown to keep a create from being sent when its post has been made before. */
class Spent extends Error {}

export async function applyWrites(writes: Write[], context: Context): Promise<WriteResult[]> {
  const results: WriteResult[] = [];
  for (const write of writes) {
    const blocker = write.needsPrevious ? results.at(-1)?.setback : null;
    results.push(blocker ? setBack(write, blocker) : await applyWrite(write, context));
  }
  return results;
}

async function applyWrite(write: Write, context: Context): Promise<WriteResult> {
  try {
    if (write.action === "create") return { write, ...(await create(write, context)), setback: null };
    await context.forum.editPost(write.post, seal(write.text, write.marker));
    return { write, delivery: "edited", postId: write.post.id, setback: null };
  } catch (error) {
    if (error instanceof Spent) return { write, delivery: "none", postId: null, setback: null };
    if (!hasFault(error, "refused")) return setBack(write, toSetback(error));
    const cause = await context.forum
      .readThread(context.record.topicId)
      .then((thread) => findPassingCause(write, thread, context), toSetback);
    return setBack(write, cause ?? toSetback(error));
  }
}

function setBack(write: Write, setback: Setback): WriteResult {
  return { write, delivery: setback.next === "fail" ? "failed" : "waiting", postId: null, setback };
}

async function create(write: Create, context: Context): Promise<Delivered> {
  const { forum, store, record, timing } = context;
  const { key } = write.marker;
  if ((record.claims[key]?.state ?? "pending") !== "pending") throw new Spent();
  // The plan was made without a post that may be about to appear, and might repeat it under another key.
  const unsureMs = Math.max(
    ...Object.values(record.claims).map((claim) => ("until" in claim ? claim.until - record.loadedAt : 0)),
  );
  if (unsureMs > 0) throw new Setback("wait", UNSURE, unsureMs);

  let token: string | undefined;
  async function claim(): Promise<void> {
    const result = await store.claim(record, key);
    if (result.state === "spent") throw new Spent();
    if (result.state !== "granted") {
      throw new Setback("wait", result.state === "brake" ? BRAKE : UNSURE, result.waitMs);
    }
    token = result.token;
  }

  const post = {
    ...seal(write.text, write.marker),
    topicId: record.topicId,
    replyTo: write.replyTo,
    whisper: write.whisper,
  };
  const created = await forum.createPost(post, claim).catch(async (error: unknown) => {
    if (token === undefined) throw error;
    const unknown = !(error instanceof ForumError) || error.fault === "unknown";
    await settle(context, key, { state: unknown ? "unknown" : "refused" }, token);
    throw unknown ? new Setback("retry", toSetback(error).message, timing.unsureMs) : error;
  });
  await settle(context, key, created, token);
  return { delivery: created.state, postId: created.state === "posted" ? created.postId : null };
}

/** Outlasts a short Redis outage: a held post leaves no other trace, and would be sent again. */
async function settle(context: Context, key: string, settlement: Settlement, token?: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await context.store.settle(context.record.topicId, key, settlement, token);
    } catch (error) {
      if (tries === SETTLE_TRIES) throw error;
      await sleep(context.timing.backoffMs);
    }
  }
}

/** A refusal's words are translated, so only the thread can show whether it will pass. */
function findPassingCause(write: Write, thread: Thread | null, context: Context): Setback | null {
  if (!thread || thread.closed || thread.archived) return new Setback("retry", "The topic was closed or deleted");
  if (write.action === "edit") {
    const exists = thread.posts.some((post) => post.id === write.post.id && !post.deleted);
    return exists ? null : new Setback("retry", "The post to edit was deleted");
  }
  const last = thread.posts.findLast((post) => isByBot(post, context));
  if (!last || thread.slowModeMs === 0) return null;
  const leftMs = last.createdAt + thread.slowModeMs - Date.now();
  const waitMs = leftMs > 0 ? leftMs : leftMs + REPLAY_MS;
  return waitMs > 0 ? new Setback("wait", "The topic is in slow mode", waitMs) : null;
}
