import cookie from "@fastify/cookie";
import formbody from "@fastify/formbody";
import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import type { Language } from "../knowledge/index.ts";
import type { Logger } from "../monitor/index.ts";
import {
  createSessions,
  guardAgainstOtherSites,
  requireSignIn,
  type Sessions,
  setConsoleCookie,
} from "./access/session.ts";
import { addSignIn } from "./access/sign-in.ts";
import { addActions, findActedOn, NOTICE_PARAMETERS } from "./actions.ts";
import { en } from "./phrases/en.ts";
import { zh } from "./phrases/zh.ts";
import { Refusal } from "./refusal.ts";
import { addPages } from "./routes.ts";
import type { ConsoleOptions, View } from "./types.ts";
import { html } from "./view/html.ts";
import { layout, type Render } from "./view/layout.ts";
import { parseUrl, withQuery } from "./view/parts.ts";
import { STYLE } from "./view/style.ts";

const LANGUAGE_COOKIE = "podmedic-language";
const YEAR_SECONDS = 365 * 24 * 3600;

const languageSchema = z.enum(["en", "zh"]).optional().catch(undefined);
const querySchema = z.object({ lang: languageSchema });

/** Adds the console to a scope whose prefix is `/console`. */
export async function registerConsole(app: FastifyInstance, options: ConsoleOptions, log: Logger): Promise<void> {
  await app.register(cookie);
  await app.register(formbody);
  const sessions = createSessions(options);
  const render: Render = async (reply, page, draw) => {
    const view = await makeView(reply, sessions, options);
    return reply.type("text/html; charset=utf-8").send(layout(view, page, await draw(view)).markup);
  };
  const refuse = (reply: FastifyReply, { statusCode, reason }: Refusal): Promise<FastifyReply> =>
    render(
      reply.code(statusCode),
      "refused",
      ({ say }) => html`<section class="card">
  <h1>${say.pages.refused}</h1><p>${say.refusals[reason]}</p><p><a href="/console">${say.backToConsole}</a></p>
</section>`,
    );

  await guardAgainstOtherSites(app);
  app.setNotFoundHandler((_request, reply) => refuse(reply, new Refusal(404, "notFound")));
  app.setErrorHandler((error: FastifyError, _request, reply) => refuse(reply, toRefusal(error, log)));
  app.get("/style.css", (_request, reply) => reply.type("text/css; charset=utf-8").send(STYLE));
  await addSignIn(app, options.token, sessions, render);
  await app.register(async (scope) => {
    requireSignIn(scope, sessions);
    addActions(scope, options);
    await addPages(scope, options, render);
  });
}

async function makeView(reply: FastifyReply, sessions: Sessions, options: ConsoleOptions): Promise<View> {
  const isSignedIn = await sessions.isSignedIn(reply);
  const language = chooseLanguage(reply);
  // Without the parameters that show a notice, so that the page's links do not repeat it.
  const url = withQuery(reply.request.url, { lang: undefined, ...NOTICE_PARAMETERS });
  return {
    language,
    say: { en, zh }[language],
    formToken: isSignedIn ? reply.generateCsrf() : null,
    url,
    query: parseUrl(url).searchParams,
    actedOn: findActedOn(reply.request.query),
    knowledge: options.getKnowledge(),
    problems: options.getKnowledgeProblems(),
    forum: options.settings.profile,
    outage: isSignedIn ? await findOutage(options) : null,
    now: Date.now(),
  };
}

async function findOutage({ isReady, store }: ConsoleOptions): Promise<View["outage"]> {
  const [isUp, error] = await Promise.all([isReady().catch(() => false), store.readSweepError().catch(() => null)]);
  if (!isUp) return { of: "redis" };
  return error ? { of: "forum", error } : null;
}

/** The visitor's choice, which is remembered, or else their browser's first language. */
function chooseLanguage(reply: FastifyReply): Language {
  const { query, cookies, headers } = reply.request;
  const asked = querySchema.safeParse(query).data?.lang;
  if (asked) setConsoleCookie(reply, LANGUAGE_COOKIE, asked, YEAR_SECONDS);
  const remembered = languageSchema.parse(cookies[LANGUAGE_COOKIE]);
  return asked ?? remembered ?? (/^zh/i.test(headers["accept-language"] ?? "") ? "zh" : "en");
}

function toRefusal(error: FastifyError, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  if (error.code?.startsWith("FST_CSRF")) return new Refusal(403, "crossSite");
  if (error.statusCode === 413) return new Refusal(413, "tooLarge");
  if ((error.statusCode ?? 500) < 500) return new Refusal(400, "unreadable");
  log.error({ err: error }, "A console request failed");
  return new Refusal(503, "unavailable");
}
