import csrf from "@fastify/csrf-protection";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { SESSION_COOKIE, type Sessions } from "./session.ts";

const HEADERS = {
  // The pages have no script, so none may run, whatever a post holds.
  "content-security-policy":
    "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

const formSchema = z.object({ form: z.string() });

/** For every route, signed in or not. The session cookie is the secret from which CSRF tokens are made. */
export async function guardAgainstOtherSites(app: FastifyInstance): Promise<void> {
  await app.register(csrf, {
    cookieKey: SESSION_COOKIE,
    getToken: ({ body }) => formSchema.safeParse(body).data?.form,
  });
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const site = request.headers["sec-fetch-site"] ?? "same-origin";
    if (request.method === "POST" && site !== "same-origin") throw new Refusal(403, "crossSite");
  });
}

/** Only a signed-in visitor reaches the routes of this scope, and a POST needs their CSRF token. */
export function requireSignIn(app: FastifyInstance, sessions: Sessions): void {
  // Before the body is read, so that a stranger cannot make the process parse megabytes.
  app.addHook("onRequest", async (request, reply) => {
    if (sessions.isValid(request.cookies[SESSION_COOKIE])) return;
    if (request.method === "POST") throw new Refusal(401, "signedOut");
    return reply.redirect(`/console/sign-in?next=${encodeURIComponent(request.url)}`, 303);
  });
  app.addHook("preHandler", (request, reply, done) =>
    request.method === "POST" ? app.csrfProtection(request, reply, done) : done(),
  );
}
