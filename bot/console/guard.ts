import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { Refusal } from "./refusal.ts";
import { isSameSecret, SESSION_SECONDS, type Sessions } from "./session.ts";

const SESSION_COOKIE = "podmedic-session";

const HEADERS = {
  // The pages have no script at all, so none may run, whatever a post holds.
  "content-security-policy":
    "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

const formSchema = z.object({ form: z.string() });

/** For every route, signed in or not. */
export function guardAgainstOtherSites(app: FastifyInstance): void {
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const site = request.headers["sec-fetch-site"] ?? "same-origin";
    if (request.method === "POST" && site !== "same-origin") throw new Refusal(403, "crossSite");
  });
}

/** Lets only a signed-in visitor reach the routes of this scope, and only their own forms post to them. */
export function requireSignIn(app: FastifyInstance, sessions: Sessions): void {
  // Before the body is read, so that a stranger cannot make the process parse megabytes.
  app.addHook("onRequest", async (request, reply) => {
    if (findSession(request, sessions) !== null) return;
    if (request.method === "POST") throw new Refusal(401, "signedOut");
    return reply.redirect(`/console/sign-in?next=${encodeURIComponent(request.url)}`, 303);
  });
  app.addHook("preHandler", async (request) => {
    if (request.method !== "POST") return;
    const expected = sessions.formTokenOf(findSession(request, sessions) ?? "");
    if (!isSameSecret(formSchema.safeParse(request.body).data?.form ?? "", expected))
      throw new Refusal(403, "crossSite");
  });
}

export function findSession(request: FastifyRequest, sessions: Sessions): string | null {
  const session = request.cookies[SESSION_COOKIE];
  return session !== undefined && sessions.isValid(session) ? session : null;
}

/** Null signs the visitor out. */
export function setSession(reply: FastifyReply, session: string | null): FastifyReply {
  return setConsoleCookie(reply, SESSION_COOKIE, session ?? "", session === null ? 0 : SESSION_SECONDS);
}

export function setConsoleCookie(reply: FastifyReply, name: string, value: string, maxAge: number): FastifyReply {
  // The bot itself speaks plain HTTP, so only a proxy in front of it can know that the browser does not.
  const secure = String(reply.request.headers["x-forwarded-proto"]).startsWith("https");
  return reply.setCookie(name, value, { path: "/console", httpOnly: true, sameSite: "lax", secure, maxAge });
}
