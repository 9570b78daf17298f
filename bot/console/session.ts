import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { Signer } from "@fastify/cookie";

export const SESSION_SECONDS = 12 * 3600;

/** Sessions are signed, not stored, so every web process knows them and a new token ends them all. */
export type Sessions = {
  isToken(given: string): boolean;
  start(): string;
  isValid(session: string): boolean;
  /** What a form must carry to show that this session's own page sent it. */
  formTokenOf(session: string): string;
};

export function createSessions(token: string): Sessions {
  const derive = (purpose: string): string => createHmac("sha256", token).update(purpose).digest("base64url");
  const signer = new Signer(derive("session"));
  return {
    isToken: (given) => isSameSecret(given, token),
    start: () => signer.sign(`${Date.now() + SESSION_SECONDS * 1000}-${randomBytes(12).toString("hex")}`),
    isValid(session) {
      const { value } = signer.unsign(session);
      return value !== null && Number.parseInt(value, 10) > Date.now();
    },
    formTokenOf: (session) => derive(`form ${session}`),
  };
}

/** A path that signs its visitor in for one session's time, and does not give the token away. */
export function makeEntryPath(token: string): string {
  return `/console/enter?session=${encodeURIComponent(createSessions(token).start())}`;
}

export function isSameSecret(a: string, b: string): boolean {
  const hash = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(hash(a), hash(b));
}
