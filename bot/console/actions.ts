import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Outcome } from "../store/index.ts";
import { consolePath } from "./access/sign-in.ts";
import { parseForm, Refusal } from "./refusal.ts";
import type { ConsoleOptions, View } from "./types.ts";
import type { Content } from "./view/html.ts";
import { notice, withQuery } from "./view/parts.ts";

const MAX_POLLS = 30;
const POLL_MS = 100;

const idSchema = z.coerce.number().int().positive();
const topicSchema = z.object({ topic: idSchema, back: consolePath("/console/cases") });
const caseSchema = topicSchema.extend({ case: idSchema });
const dismissSchema = caseSchema.extend({ stamp: z.string().max(100) });
const batchSchema = z.object({ cause: z.string(), preview: z.stringbool() });
const retrySchema = z.object({ topic: z.union([z.literal("all"), idSchema]) });
const noticeSchema = z
  .object({ reanalysis: z.uuid(), retried: z.coerce.number().int(), dismissed: z.string() })
  .partial()
  .catch({});

/** For `withQuery`: takes out the parameters that show a notice. */
export const NOTICE_PARAMETERS = { reanalysis: undefined, retried: undefined, dismissed: undefined };

/** What the console's buttons do. Each leads back to a page. */
export function addActions(app: FastifyInstance, { store, queue, reanalyzer, getKnowledge }: ConsoleOptions): void {
  async function runJob(topic: number, back: string, reanalysis: string): Promise<string> {
    await queue.add(topic, { wake: true });
    // Most jobs end within a moment, so a short wait lets the page show the result without a reload.
    for (let polls = 0; polls < MAX_POLLS && !(await store.readReanalysis(reanalysis)); polls++) await sleep(POLL_MS);
    return withQuery(back, { reanalysis });
  }

  app.post("/reanalyze", async (request, reply) => {
    const { topic, back } = parseForm(topicSchema, request.body);
    return reply.redirect(await runJob(topic, back, await store.requestReanalysis(topic)), 303);
  });

  app.post("/approve", async (request, reply) => {
    const { topic, case: approve, back } = parseForm(caseSchema, request.body);
    return reply.redirect(await runJob(topic, back, await store.requestReanalysis(topic, { approve })), 303);
  });

  app.post("/dismiss", async (request, reply) => {
    const { topic, case: caseId, stamp, back } = parseForm(dismissSchema, request.body);
    await store.dismiss(topic, caseId, stamp);
    return reply.redirect(withQuery(back, { dismissed: 1 }), 303);
  });

  app.post("/batches", async (request, reply) => {
    const { cause, preview } = parseForm(batchSchema, request.body);
    if (cause && !getKnowledge().causes.has(cause)) throw new Refusal(404, "noCause");
    return reply.redirect(`/console/batches/${await reanalyzer.start({ cause: cause || null }, { preview })}`, 303);
  });

  app.post("/retry", async (request, reply) => {
    const { topic } = parseForm(retrySchema, request.body);
    const topics = (await queue.listFailed(getKnowledge()))
      .map(({ topicId }) => topicId)
      .filter((id) => topic === "all" || id === topic);
    await queue.retry(topics);
    return reply.redirect(`/console/status?retried=${topics.length}`, 303);
  });
}

/** The result of the action that led to this page. */
export async function actionNotice(view: View, query: unknown, { store }: ConsoleOptions): Promise<Content> {
  const { notices } = view.say;
  const { reanalysis, retried, dismissed } = noticeSchema.parse(query);
  if (dismissed) return notice(view, "plain", notices.dismissed);
  if (retried !== undefined) return notice(view, retried > 0 ? "good" : "plain", notices.retried(retried));
  if (!reanalysis) return null;
  const outcome = await store.readReanalysis(reanalysis);
  return outcome ? describeOutcome(view, outcome) : notice(view, "fair", notices.queued);
}

/** Green only when something was written. */
function describeOutcome(view: View, { status, writes, detail }: Outcome): Content {
  const { notices } = view.say;
  if (status !== "done") return notice(view, status === "waiting" ? "fair" : "bad", notices[status], detail);
  const delivery = (["posted", "edited", "held", "dry-run"] as const).find((kind) =>
    writes.some((write) => write.delivery === kind),
  );
  if (delivery === "posted" || delivery === "edited") return notice(view, "good", notices[delivery]);
  return notice(view, "fair", notices[delivery ?? "none"], detail);
}
