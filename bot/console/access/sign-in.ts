import { createHash, timingSafeEqual } from "node:crypto";
import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { parseForm, Refusal } from "../refusal.ts";
import type { View } from "../types.ts";
import { type Html, html } from "../view/html.ts";
import type { Render } from "../view/layout.ts";
import { createPasses, type Sessions } from "./session.ts";

const HOME = "/console/inbox";
const MAX_WRONG_TOKENS = 10;

/** Parses the path to redirect to. One outside the console gives `fallback`, so that no link leads to another site. */
export function consolePath(fallback: string): z.ZodType<string> {
  return z
    .string()
    .regex(/^\/console(\/[\w-]+){0,2}([?#][!-~]*)?$/)
    .catch(fallback);
}

const nextSchema = consolePath(HOME);
const querySchema = z.object({ next: nextSchema, session: z.string().catch("") });
const bodySchema = z.object({ next: nextSchema, token: z.string().trim() });

const hash = (text: string): Buffer => createHash("sha256").update(text).digest();

export async function addSignIn(
  app: FastifyInstance,
  token: string,
  sessions: Sessions,
  render: Render,
): Promise<void> {
  // Wrong tokens are counted for all visitors together, because behind a proxy they share one address.
  await app.register(rateLimit, { global: false, keyGenerator: () => "everyone" });
  const countTry = app.createRateLimit({ max: MAX_WRONG_TOKENS, timeWindow: "1 minute" });

  app.get("/sign-in", (request, reply) =>
    render(reply, "signIn", (view) => signInPage(view, querySchema.parse(request.query).next)),
  );

  app.post("/sign-in", { bodyLimit: 8192 }, async (request, reply) => {
    const { token: given, next } = parseForm(bodySchema, request.body);
    const limit = await countTry(request);
    if (!limit.isAllowed && limit.isExceeded) throw new Refusal(429, "tooManyTries");
    if (!timingSafeEqual(hash(given), hash(token)))
      return render(reply.code(401), "signIn", (view) => signInPage(view, next, view.say.signIn.wrong));
    await countTry(request, { refund: true });
    return sessions.start(reply).redirect(next, 303);
  });

  app.get("/enter", (request, reply) => {
    const { session } = querySchema.parse(request.query);
    if (!createPasses(token, "link").read(session)) throw new Refusal(401, "oldLink");
    return sessions.start(reply).redirect(HOME, 303);
  });
}

function signInPage({ say }: View, next: string, error?: string): Html {
  return html`<form class="card sign-in" method="post" action="/console/sign-in">
  <h1>${say.pages.signIn}</h1>
  ${error && html`<p class="notice bad" role="alert">${error}</p>`}
  <input type="hidden" name="next" value="${next}">
  <label>${say.signIn.token}
    <input type="password" name="token" autocomplete="current-password" required autofocus>
  </label>
  <p class="hint">${say.signIn.hint}</p>
  <button class="primary">${say.pages.signIn}</button>
</form>`;
}
