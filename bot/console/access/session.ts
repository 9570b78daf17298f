import { createHmac, randomBytes } from "node:crypto";
import { Signer } from "@fastify/cookie";
import csrf from "@fastify/csrf-protection";
import type { FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import { Refusal } from "../refusal.ts";

export const SESSION_COOKIE = "podmedic-session";
const SESSION_SECONDS = 12 * 3600;

/**
 * A session is its signed expiry time. It is not stored, so that the console still opens while Redis is down,
 * which is when its Status page is needed most. A new token ends all sessions.
 */
export type Sessions = { start(): string; isValid(session: string | undefined): boolean };

export function createSessions(token: string): Sessions {
  const signer = new Signer(createHmac("sha256", token).update("session").digest("base64url"));
  return {
    start: () => signer.sign(`${Date.now() + SESSION_SECONDS * 1000}-${randomBytes(12).toString("hex")}`),
    isValid: (session = "") => Number.parseInt(signer.unsign(session).value ?? "", 10) > Date.now(),
  };
}

/** A path that signs its visitor in for one session, without revealing the token. */
export function makeEntryPath(token: string): string {
  return `/console/enter?session=${encodeURIComponent(createSessions(token).start())}`;
}

/** Null removes the cookie. */
export function setSession(reply: FastifyReply, session: string | null): FastifyReply {
  return setConsoleCookie(reply, SESSION_COOKIE, session ?? "", session === null ? 0 : SESSION_SECONDS);
}

export function setConsoleCookie(reply: FastifyReply, name: string, value: string, maxAge: number): FastifyReply {
  // The bot speaks plain HTTP, so only a proxy can tell it that the browser uses TLS.
  const secure = String(reply.request.headers["x-forwarded-proto"]).startsWith("https");
  return reply.setCookie(name, value, { path: "/console", httpOnly: true, sameSite: "lax", secure, maxAge });
}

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
