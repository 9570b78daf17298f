import type { z } from "zod";
import type { Phrases } from "./phrases/en.ts";

/** A request that the console will not serve, with the phrase that tells its visitor why. */
export class Refusal extends Error {
  readonly statusCode: number;
  readonly reason: keyof Phrases["refusals"];

  constructor(statusCode: number, reason: keyof Phrases["refusals"]) {
    super(reason);
    this.statusCode = statusCode;
    this.reason = reason;
  }
}

export function parseForm<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new Refusal(400, "unreadable");
  return parsed.data;
}
