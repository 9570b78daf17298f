import { createHmac, randomBytes } from "node:crypto";
import { Signer } from "@fastify/cookie";
import type { FastifyReply } from "fastify";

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
