import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { setSession } from "./access/session.ts";
import { casesPage, filterSchema } from "./pages/cases.ts";
import { knowledgePage } from "./pages/knowledge.ts";
import { type Activity, statusPage } from "./pages/status.ts";
import { tryPage } from "./pages/try.ts";
import { parseForm, Refusal } from "./refusal.ts";
import type { ConsoleOptions, View } from "./types.ts";
import { type Content, type Html, html } from "./view/html.ts";
import type { PageName, Render } from "./view/layout.ts";
import { withQuery } from "./view/parts.ts";

const LONGEST_POST = 1_000_000;
/** URL-encoded, a Chinese character takes nine bytes. */
const TRY_BODY_LIMIT = 10 * LONGEST_POST;
const MOST_POLLS = 30;
const POLL_MS = 100;

const topic = z.coerce.number().int().positive();
const trySchema = z.object({ post: z.string() });
const retrySchema = z.object({ topic: z.union([z.literal("all"), topic]) });
const reanalyzeSchema = z.object({
  topic,
  back: z
    .string()
    .regex(/^\/console\/(cases|knowledge)(\?[!-~]*)?$/)
    .catch("/console/cases"),
});
const noticeSchema = z
  .object({ reanalysis: z.uuid().optional(), retried: z.coerce.number().int().optional() })
  .catch({});

/** The routes of a signed-in visitor. */
export function addRoutes(app: FastifyInstance, options: ConsoleOptions, render: Render): void {
  const { store, queue, settings } = options;

  app.get("/", (_request, reply) => reply.redirect("/console/try", 303));
  app.post("/sign-out", (_request, reply) => setSession(reply, null).redirect("/console/sign-in", 303));

  app.get("/try", (_request, reply) => render(reply, "try", (view) => tryPage(view, "", settings.botName)));
  app.post("/try", { bodyLimit: TRY_BODY_LIMIT }, (request, reply) => {
    const { post } = parseForm(trySchema, request.body);
    if (post.length > LONGEST_POST) throw new Refusal(413, "tooLarge");
    return render(reply, "try", (view) => tryPage(view, post, settings.botName));
  });

  /** A page that an action leads back to, under a notice of how that action went. */
  function addPage(name: PageName, load: (query: unknown) => Promise<(view: View) => Html>): void {
    app.get(`/${name}`, async (request, reply) => {
      const [draw, notice] = await Promise.all([load(request.query), readNotice(request, options)]);
      return render(reply, name, (view) => html`${notice(view)}${draw(view)}`);
    });
  }
  addPage("cases", async (query) => {
    const cases = await store.listCases();
    return (view) => casesPage(view, cases, filterSchema.parse(query));
  });
  addPage("knowledge", async () => {
    const [cases, counts] = await Promise.all([store.listCases(), store.countByEntry()]);
    return (view) => knowledgePage(view, cases, counts);
  });
  addPage("status", async () => {
    const activity = await readActivity(options).catch(() => null);
    return (view) => statusPage(view, options, activity);
  });

  app.post("/reanalyze", async (request, reply) => {
    const { topic, back } = parseForm(reanalyzeSchema, request.body);
    const id = await store.requestReanalysis(topic);
    await queue.add(topic, { wake: true });
    // Most end within a moment, and then the page can show the result at once.
    for (let polls = 0; polls < MOST_POLLS && !(await store.readReanalysis(id)); polls++) await sleep(POLL_MS);
    return reply.redirect(withQuery(back, { reanalysis: id }), 303);
  });

  app.post("/retry", async (request, reply) => {
    const { topic } = parseForm(retrySchema, request.body);
    const topics = (await queue.listFailed())
      .map(({ topicId }) => topicId)
      .filter((id) => topic === "all" || id === topic);
    await queue.retry(topics);
    return reply.redirect(`/console/status?retried=${topics.length}`, 303);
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

/** The result of the action that led to this page. */
async function readNotice(request: FastifyRequest, { store }: ConsoleOptions): Promise<(view: View) => Content> {
  const { reanalysis, retried } = noticeSchema.parse(request.query);
  const outcome = reanalysis ? await store.readReanalysis(reanalysis) : null;
  return ({ say }) => {
    const notice = (tone: string, text: string): Content => html`<p class="notice ${tone}" role="status">${text}</p>`;
    if (retried !== undefined) return notice("good", say.status.retried(retried));
    if (!outcome) return reanalysis && notice("fair", say.cases.queued);
    return outcome.status === "done"
      ? notice("good", say.cases.done(outcome.detail))
      : notice("bad", say.cases.failed(outcome.detail));
  };
}
