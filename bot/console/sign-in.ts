import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { setSession } from "./guard.ts";
import { type Html, html } from "./html.ts";
import type { Render } from "./layout.ts";
import { parseForm, Refusal } from "./refusal.ts";
import type { Sessions } from "./session.ts";
import type { View } from "./types.ts";

const HOME = "/console/try";
const MOST_MISSES = 10;
const MISS_WINDOW_MS = 60_000;

const next = z
  .string()
  .regex(/^\/console(\/[a-z]*)?(\?[!-~]*)?$/)
  .catch(HOME);
const querySchema = z.object({ next, session: z.string().catch("") });
const bodySchema = z.object({ next, token: z.string().trim() });

export function addSignIn(app: FastifyInstance, sessions: Sessions, render: Render): void {
  let misses: number[] = [];

  app.get("/sign-in", (request, reply) =>
    render(reply, "signIn", (view) => signInPage(view, querySchema.parse(request.query).next)),
  );

  app.post("/sign-in", { bodyLimit: 8192 }, (request, reply) => {
    const { token, next } = parseForm(bodySchema, request.body);
    // Counted for all visitors together: behind a proxy they share one address anyway.
    misses = misses.filter((at) => Date.now() - at < MISS_WINDOW_MS);
    if (misses.length >= MOST_MISSES) throw new Refusal(429, "tooManyTries");
    if (sessions.isToken(token)) return setSession(reply, sessions.start()).redirect(next, 303);
    misses.push(Date.now());
    return render(reply.code(401), "signIn", (view) => signInPage(view, next, view.say.signIn.wrong));
  });

  app.get("/enter", (request, reply) => {
    const { session } = querySchema.parse(request.query);
    if (!sessions.isValid(session)) throw new Refusal(401, "oldLink");
    return setSession(reply, session).redirect(HOME, 303);
  });
}

function signInPage({ say }: View, next: string, complaint?: string): Html {
  return html`<form class="card sign-in" method="post" action="/console/sign-in">
  <h1>${say.pages.signIn}</h1>
  ${complaint && html`<p class="notice bad" role="alert">${complaint}</p>`}
  <input type="hidden" name="next" value="${next}">
  <label>${say.signIn.token}
    <input type="password" name="token" autocomplete="current-password" required autofocus>
  </label>
  <p class="hint">${say.signIn.hint}</p>
  <button class="primary">${say.pages.signIn}</button>
</form>`;
}
