import multipart from "@fastify/multipart";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { LIMITS, readFile } from "../files/index.ts";
import { readNotice } from "./actions.ts";
import { batchPage } from "./pages/batch.ts";
import { casesPage, filterSchema } from "./pages/cases.ts";
import { entryPage } from "./pages/entry.ts";
import { inboxPage } from "./pages/inbox.ts";
import { knowledgePage } from "./pages/knowledge.ts";
import { outcomesPage } from "./pages/outcomes.ts";
import { type Activity, statusPage } from "./pages/status.ts";
import { drawTryResult, keptFileSchema, tryPage } from "./pages/try.ts";
import { parseForm, Refusal } from "./refusal.ts";
import type { ConsoleOptions, View } from "./types.ts";
import { type Html, html } from "./view/html.ts";
import type { PageName, Render } from "./view/layout.ts";

const LONGEST_POST = 1_000_000;
/** URL-encoded, a Chinese character takes nine bytes. */
const TRY_BODY_LIMIT = 10 * LONGEST_POST;

const idSchema = z.object({ id: z.string() });
/** A form sends a repeated field as a list, a single one bare, and an absent one not at all. */
const listOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.preprocess((value) => [value ?? []].flat(), z.array(item));
const trySchema = z.object({
  post: z.string(),
  kept: listOf(keptFileSchema).default([]),
  files: listOf(z.union([z.literal(""), z.object({ name: z.string(), bytes: z.instanceof(Buffer) })])).default([]),
});

/** The pages of a signed-in visitor. */
export async function addPages(app: FastifyInstance, options: ConsoleOptions, render: Render): Promise<void> {
  const { store, reanalyzer, getKnowledge } = options;

  /** An action leads back to such a page, under a notice of how it went. */
  function addPage(
    path: string,
    name: PageName,
    load: (request: FastifyRequest) => Promise<(view: View) => Html>,
  ): void {
    app.get(path, async (request, reply) => {
      const [draw, notice] = await Promise.all([load(request), readNotice(request, options)]);
      return render(reply, name, (view) => html`${notice(view)}${draw(view)}`);
    });
  }

  app.get("/", (_request, reply) => reply.redirect("/console/inbox", 303));
  addPage("/inbox", "inbox", async () => {
    const cases = await store.listCases();
    return (view) => inboxPage(view, cases);
  });
  addPage("/cases", "cases", async ({ query }) => {
    const cases = await store.listCases();
    return (view) => casesPage(view, cases, filterSchema.parse(query));
  });
  addPage("/outcomes", "outcomes", async ({ query }) => {
    const counts = await store.countOutcomes();
    return (view) => outcomesPage(view, counts, filterSchema.parse(query).cause);
  });
  addPage("/knowledge", "knowledge", async () => {
    const [cases, counts] = await Promise.all([store.listCases(), store.countByEntry()]);
    return (view) => knowledgePage(view, cases, counts);
  });
  addPage("/knowledge/:id", "knowledge", async ({ params }) => {
    const { id } = idSchema.parse(params);
    const cause = getKnowledge().causes.get(id);
    if (!cause) throw new Refusal(404, "noEntry");
    const cases = await store.listCases();
    return (view) => entryPage(view, id, cause, cases);
  });
  app.get("/batches/:id", async (request, reply) => {
    const batch = await reanalyzer.read(idSchema.parse(request.params).id);
    if (!batch) throw new Refusal(404, "noBatch");
    if (batch.results.length < batch.total) reply.header("refresh", "2");
    return render(reply, "knowledge", (view) => batchPage(view, batch));
  });
  addPage("/status", "status", async () => {
    const activity = await readActivity(options).catch(() => null);
    return (view) => statusPage(view, options, activity);
  });
  await app.register((scope) => addTryPage(scope, options, render));
}

async function addTryPage(app: FastifyInstance, options: ConsoleOptions, render: Render): Promise<void> {
  const { botName, profile } = options.settings;
  await app.register(multipart, {
    attachFieldsToBody: "keyValues",
    // A file over the limit is cut just past it, so that it is refused by name and the post is still analysed.
    limits: { fileSize: LIMITS.bytes + 1, files: LIMITS.filesPerPost, fieldSize: TRY_BODY_LIMIT, fields: 20 },
    throwFileSizeLimit: false,
    async onFile(part) {
      const bytes = await part.toBuffer();
      Object.assign(part, { value: part.filename ? { name: part.filename, bytes } : "" });
    },
  });
  // With `no-store`, the browser's Back button would lose the pasted text. Another cookie misses this cache.
  app.addHook("preHandler", async (_request, reply) => {
    reply.headers({ "cache-control": "private, no-cache", vary: "cookie" });
  });

  app.get("/try", (_request, reply) => render(reply, "try", (view) => tryPage(view, "", [], "")));
  app.post("/try", { bodyLimit: TRY_BODY_LIMIT }, async (request, reply) => {
    const { post, kept, files } = parseForm(trySchema, request.body);
    const uploads = files.filter((file) => file !== "");
    if (post.length > LONGEST_POST || kept.length + uploads.length > LIMITS.filesPerPost)
      throw new Refusal(413, "tooLarge");
    const reading = { images: options.readsImages, maxLength: LIMITS.characters / LIMITS.filesPerPost };
    const attachments = [
      ...kept,
      ...(await Promise.all(uploads.map(({ name, bytes }) => readFile(name, bytes, reading)))),
    ];
    return render(reply, "try", async (view) => {
      const input = {
        post,
        attachments,
        botName,
        language: view.language,
        forum: { name: profile.name, url: profile.url },
      };
      return tryPage(view, post, attachments, await (options.drawTryResult ?? drawTryResult)(input, view.knowledge));
    });
  });
}

async function readActivity({ store, queue, readLastWebhook }: ConsoleOptions): Promise<Activity> {
  const [lastWebhook, sweep, jobs, failed] = await Promise.all([
    readLastWebhook(),
    store.readSweep(),
    queue.count(),
    queue.listFailed(),
  ]);
  return { lastWebhook, lastSweep: sweep?.at ?? null, jobs, failed };
}
