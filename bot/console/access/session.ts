import { createHmac, randomBytes } from "node:crypto";
import { Signer } from "@fastify/cookie";
import csrf from "@fastify/csrf-protection";
import type { FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import { Refusal } from "../refusal.ts";
import type { ConsoleOptions } from "../types.ts";

export const SESSION_COOKIE = "podmedic-session";
const SESSION_SECONDS = 12 * 3600;

const HEADERS = {
  // The pages have no script, so none may run, whatever a post holds.
  "content-security-policy":
    "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

const formSchema = z.object({ form: z.string() });

/** A pass is a signed expiry time with a random id. `read` gives both as one string, or null if forged or expired. */
type Passes = { issue(): string; read(pass: string | undefined): string | null };

/**
 * Passes are signed with a key made from the token, so changing the token signs everyone out.
 * Each purpose has its own key, so the cookie of an ended session cannot be used as a sign-in link.
 */
export function createPasses(token: string, purpose: "session" | "link"): Passes {
  const signer = new Signer(createHmac("sha256", token).update(purpose).digest("base64url"));
  return {
    issue: () => signer.sign(`${Date.now() + SESSION_SECONDS * 1000}-${randomBytes(12).toString("hex")}`),
    read(pass = "") {
      const { value } = signer.unsign(pass);
      return Number.parseInt(value ?? "", 10) > Date.now() ? value : null;
    },
  };
}

/** A path that signs its visitor in, without revealing the token. */
export function makeSignInPath(token: string): string {
  return `/console/enter?session=${encodeURIComponent(createPasses(token, "link").issue())}`;
}

export type Sessions = {
  start(reply: FastifyReply): FastifyReply;
  isSignedIn(reply: FastifyReply): Promise<boolean>;
  end(reply: FastifyReply): Promise<void>;
};

/**
 * Redis stores sign-outs but not sessions, so that the Status page can be opened while Redis is away.
 * During that time, a process knows only the sign-outs that it handled itself.
 */
export function createSessions({ token, store }: ConsoleOptions): Sessions {
  const passes = createPasses(token, "session");
  const ended = new Set<string>();
  return {
    start: (reply) => setConsoleCookie(reply, SESSION_COOKIE, passes.issue(), SESSION_SECONDS),
    async isSignedIn({ request }) {
      const id = passes.read(request.cookies[SESSION_COOKIE]);
      return id !== null && !ended.has(id) && !(await store.isSessionEnded(id).catch(() => false));
    },
    async end(reply) {
      const id = passes.read(reply.request.cookies[SESSION_COOKIE]) ?? "";
      ended.add(id);
      setTimeout(() => ended.delete(id), SESSION_SECONDS * 1000).unref();
      setConsoleCookie(reply, SESSION_COOKIE, "", 0);
      await store.endSession(id, SESSION_SECONDS * 1000).catch(() => {
        throw new Refusal(503, "halfSignedOut");
      });
    },
  };
}

export function setConsoleCookie(reply: FastifyReply, name: string, value: string, maxAge: number): FastifyReply {
  // The bot speaks plain HTTP, so only a proxy can tell it that the browser uses TLS.
  const secure = String(reply.request.headers["x-forwarded-proto"]).startsWith("https");
  return reply.setCookie(name, value, { path: "/console", httpOnly: true, sameSite: "lax", secure, maxAge });
}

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
    if (await sessions.isSignedIn(reply)) return;
    if (request.method === "POST") throw new Refusal(401, "signedOut");
    return reply.redirect(`/console/sign-in?next=${encodeURIComponent(request.url)}`, 303);
  });
  app.addHook("preHandler", (request, reply, done) =>
    request.method === "POST" ? app.csrfProtection(request, reply, done) : done(),
  );
  app.post("/sign-out", async (_request, reply) => {
    // The browser may have cached the Try page, with a pasted post.
    await sessions.end(reply.header("clear-site-data", '"cache"'));
    return reply.redirect("/console/sign-in", 303);
  });
}
