import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { ForumError } from "../forum/index.ts";
import { approvalSchema, type Outcome } from "../store/index.ts";
import { consolePath } from "./access/sign-in.ts";
import { parseForm, Refusal } from "./refusal.ts";
import type { ConsoleOptions, View } from "./types.ts";
import type { Content } from "./view/html.ts";
import { notice, withQuery } from "./view/parts.ts";

const MAX_POLLS = 30;
const POLL_MS = 100;
const MAX_OFFERS = 100;

const idSchema = z.coerce.number().int().positive();
const countSchema = z.coerce.number().int();
const topicSchema = z.object({ topic: idSchema, back: consolePath("/console/cases") });
const caseSchema = topicSchema.extend({ case: idSchema });
const approveSchema = approvalSchema.extend({
  ...caseSchema.shape,
  hashes: z.string().transform((list) => list.split(",").filter(Boolean)),
});
const dismissSchema = caseSchema.extend({ stamp: z.string().max(250) });
/** Each offer is "topic:case:hashes", and a space stands between two. */
const offersSchema = z.object({
  offers: z.preprocess(
    (list) =>
      String(list)
        .split(" ")
        .map((offer) => offer.split(":")),
    z.array(z.tuple([idSchema, idSchema, z.string().regex(/^[\da-f,]{16,200}$/)])).max(MAX_OFFERS),
  ),
  back: consolePath("/console/inbox"),
});
const exampleSchema = z.object({ topic: idSchema, case: idSchema, cause: z.string(), silent: z.string().optional() });
const batchSchema = z.object({ cause: z.string() });
const runSchema = z.object({ preview: z.uuid() });
const retrySchema = z.object({ topic: z.union([z.literal("all"), idSchema]), back: consolePath("/console/status") });
const noticeSchema = z
  .object({
    reanalysis: z.uuid(),
    topic: idSchema,
    retried: countSchema,
    dismissed: z.string(),
    accepted: countSchema,
    outdated: countSchema,
  })
  .partial()
  .catch({});

/** For `withQuery`: takes out the parameters that show a notice. */
export const NOTICE_PARAMETERS = Object.fromEntries(
  Object.keys(noticeSchema.unwrap().shape).map((name) => [name, undefined]),
);

/** What the console's buttons do. Each leads back to a page. */
export function addActions(app: FastifyInstance, options: ConsoleOptions): void {
  const { store, queue, reanalyzer, getKnowledge } = options;

  async function runJob(topic: number, back: string, reanalysis: string): Promise<string> {
    await queue.add(topic, { wake: true });
    // Most jobs end within a moment, so a short wait lets the page show the result without a reload.
    for (let polls = 0; polls < MAX_POLLS && !(await store.readReanalysis(reanalysis)); polls++) await sleep(POLL_MS);
    return withQuery(back, { reanalysis, topic });
  }

  app.post("/reanalyze", async (request, reply) => {
    const { topic, back } = parseForm(topicSchema, request.body);
    return reply.redirect(await runJob(topic, back, await store.requestReanalysis(topic)), 303);
  });

  app.post("/approve", async (request, reply) => {
    const { topic, back, ...approval } = parseForm(approveSchema, request.body);
    return reply.redirect(await runJob(topic, back, await store.requestApproved(topic, approval)), 303);
  });

  app.post("/approve-offers", async (request, reply) => {
    const { offers, back } = parseForm(offersSchema, request.body);
    let accepted = 0;
    for (const offer of offers) if (await store.approveOffer(...offer)) accepted++;
    await options.sendApproved();
    return reply.redirect(withQuery(back, { accepted, outdated: offers.length - accepted }), 303);
  });

  app.post("/example", async (request, reply) => {
    const { topic, case: caseId, cause, silent } = parseForm(exampleSchema, request.body);
    if (!silent && !getKnowledge().causes.has(cause)) throw new Refusal(404, "noCause");
    const wanted = { topicId: topic, caseId, cause: silent ? null : cause };
    const example = await options.draftExample(wanted).catch((error: unknown) => {
      throw error instanceof ForumError ? new Refusal(502, "forumAway") : error;
    });
    if (!example) throw new Refusal(404, "noPost");
    reply.header("content-disposition", `attachment; filename="${example.name}"`);
    return reply.type("application/yaml; charset=utf-8").send(example.yaml);
  });

  app.post("/dismiss", async (request, reply) => {
    const { topic, case: caseId, stamp, back } = parseForm(dismissSchema, request.body);
    await store.dismiss(topic, caseId, stamp);
    return reply.redirect(withQuery(back, { dismissed: 1 }), 303);
  });

  app.post("/batches", async (request, reply) => {
    const { cause } = parseForm(batchSchema, request.body);
    if (cause && !getKnowledge().causes.has(cause)) throw new Refusal(404, "noCause");
    const id = await reanalyzer.start({ cause: cause || null }, { preview: true });
    return reply.redirect(`/console/batches/${id}`, 303);
  });

  app.post("/run", async (request, reply) => {
    const preview = await reanalyzer.read(parseForm(runSchema, request.body).preview);
    if (!preview?.preview) throw new Refusal(404, "noBatch");
    return reply.redirect(`/console/batches/${await reanalyzer.run(preview)}`, 303);
  });

  app.post("/retry", async (request, reply) => {
    const { topic, back } = parseForm(retrySchema, request.body);
    const topics = (await queue.listFailed(getKnowledge()))
      .map(({ topicId }) => topicId)
      .filter((id) => topic === "all" || id === topic);
    await queue.retry(topics);
    return reply.redirect(withQuery(back, { retried: topics.length }), 303);
  });
}

/** The topic whose button led to this page. */
export function findActedOn(query: unknown): number | undefined {
  return noticeSchema.parse(query).topic;
}

/** The result of the action that led to this page. */
export async function actionNotice(view: View, query: unknown, { store }: ConsoleOptions): Promise<Content> {
  const { notices } = view.say;
  const { reanalysis, topic, retried, dismissed, accepted = 0, outdated = 0 } = noticeSchema.parse(query);
  if (accepted + outdated > 0) {
    const sentences = [accepted > 0 && notices.accepted(accepted), outdated > 0 && notices.outdated(outdated)];
    return notice(view, outdated > 0 ? "fair" : "good", sentences.filter(Boolean).join(view.say.space));
  }
  if (dismissed) return notice(view, "plain", notices.dismissed);
  if (retried !== undefined) return notice(view, retried > 0 ? "good" : "plain", notices.retried(retried));
  if (!reanalysis || !topic) return null;
  const record = await store.load(topic);
  const outcome = await store.readReanalysis(reanalysis);
  if (outcome) return describeOutcome(view, outcome);
  // A result is kept for a day, and the page may be opened later than that.
  if (record.reanalysis !== reanalysis && !record.approvals?.some(({ id }) => id === reanalysis)) return null;
  const waitsFor = record.outcome?.status === "waiting" && record.outcome.detail;
  return waitsFor ? notice(view, "fair", notices.waiting, waitsFor) : notice(view, "fair", notices.queued);
}

/** Says what became of each kind of write. Green only when all that was asked for has been written. */
function describeOutcome(view: View, { status, writes, detail, mismatch }: Outcome): Content {
  const { notices, mismatches } = view.say;
  const deliveries = writes.map(({ delivery, whisper }) => (whisper && delivery === "posted" ? "whispered" : delivery));
  const written = (["posted", "whispered", "edited"] as const).filter((kind) => deliveries.includes(kind));
  const withheld = (["held", "dry-run"] as const).filter((kind) => deliveries.includes(kind));
  const join = (...sentences: string[]): string => sentences.join(view.say.space);
  const done = join(...[...written, ...withheld].map((kind) => notices[kind]));

  if (status !== "done") return notice(view, "bad", join(done, notices[status]).trim(), detail);
  if (mismatch === "obsolete") return notice(view, "fair", mismatches.obsolete, detail);
  if (mismatch) {
    const next = written.length > 0 ? notices.wroteItself : notices.readNewText;
    return notice(view, "fair", join(mismatches[mismatch], next));
  }
  if (!done) return notice(view, "fair", notices.none, detail);
  return notice(view, withheld.length > 0 ? "fair" : "good", done);
}
