import { existsSync, statSync } from "node:fs";
import { z } from "zod";
import { modeSchema } from "../../bot/store/index.ts";
import { type Environment, refuseSettings } from "./environment.ts";
import { forumSchema } from "./forum.ts";

// No message repeats a value: several of them are secrets.

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function isRedisUrl(value: string): boolean {
  const url = URL.parse(value);
  if (!url || /%(?![\da-f]{2})/i.test(value) || url.hash || url.search) return false;
  if (url.protocol === "unix:") return url.pathname.length > 1;
  return /^rediss?:$/.test(url.protocol) && url.hostname !== "" && /^(\/\d*)?$/.test(url.pathname);
}

const folder = z
  .string()
  .refine((path) => existsSync(path) && statSync(path).isDirectory(), "must be a folder that exists");

const sentinels = z
  .string()
  .regex(/^[^\s,]+:\d{1,5}(\s*,\s*[^\s,]+:\d{1,5})*$/, "must be host:port pairs, separated by commas")
  .transform((list) =>
    list.split(/\s*,\s*/).map((pair) => {
      const colon = pair.lastIndexOf(":");
      return { host: pair.slice(0, colon).replace(/^\[|\]$/g, ""), port: Number(pair.slice(colon + 1)) };
    }),
  );

/** All that does not name a forum. */
export const localSchema = z.object({
  DISCOURSE_REQUESTS_PER_MINUTE: wholeNumber(1, 1_000_000).default(40),
  REDIS_URL: z
    .string()
    .refine(
      isRedisUrl,
      "must be redis://[user:password@]host[:port][/db], rediss://... or unix:///path, percent-encoded",
    )
    .optional(),
  REDIS_SENTINELS: sentinels.optional(),
  REDIS_SENTINEL_PASSWORD: z.string().optional(),
  REDIS_CA_FILE: z
    .string()
    .refine((path) => existsSync(path) && statSync(path).isFile(), "must be a file that exists")
    .optional(),
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).optional(),
  PODMEDIC_MODE: z.enum(modeSchema.options, "must be reply, whisper or dry-run").default("reply"),
  PODMEDIC_CATEGORIES: z
    .string()
    .regex(/^(all|\d+(\s*,\s*\d+)*)$/, "must be category ids, separated by commas")
    .default("all")
    .transform((list) => (list === "all" ? null : list.split(",").map(Number))),
  PODMEDIC_HANDOVER_TO: z
    .string()
    .regex(/^@?[\p{L}\p{M}\p{N}_.-]+$/u, "must be the name of one user or group")
    .transform((name) => name.replace(/^@/, ""))
    .optional(),
  PODMEDIC_DISTRIBUTION: z.string().optional(),
  PODMEDIC_OCR: z
    .enum(["on", "off"], "must be on or off")
    .default("on")
    .transform((value) => value === "on"),
  PODMEDIC_MOVED_FROM: z
    .url({ protocol: /^https?$/, error: "must be the forum's former address" })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  PODMEDIC_DATA_DIR: z.string().default(".podmedic"),
  PODMEDIC_KNOWLEDGE_DIR: folder.optional(),
  PODMEDIC_KNOWLEDGE_EXTRA_DIR: folder.optional(),
  PODMEDIC_SWEEP_SECONDS: wholeNumber(1, 86_400).default(60),
  PODMEDIC_REPLIES_PER_HOUR: wholeNumber(1, 1_000_000).default(60),
  PODMEDIC_CONSOLE_TOKEN: z.string().optional(),
  PODMEDIC_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
});

export const settingsSchema = forumSchema.extend(localSchema.shape);

export type Settings = z.infer<typeof settingsSchema>;

export function namesForum(environment: Environment): boolean {
  return Object.keys(forumSchema.shape).some((name) => name in environment);
}

/** Names every wrong or missing setting in one error. */
export function parseSettings<T>(schema: z.ZodType<T>, environment: Environment): T {
  const parsed = schema.safeParse(environment);
  const place = ({ path }: z.core.$ZodIssue): number => Object.keys(settingsSchema.shape).indexOf(String(path[0]));
  const issues = (parsed.error?.issues ?? []).toSorted((a, b) => place(a) - place(b));
  const problems = issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  if (environment.REDIS_SENTINELS && !/^rediss?:/.test(environment.REDIS_URL ?? "")) {
    problems.push("REDIS_SENTINELS needs a REDIS_URL whose host is the master's name, such as redis://mymaster");
  }
  if (environment.REDIS_CA_FILE && !environment.REDIS_URL?.startsWith("rediss:")) {
    problems.push("REDIS_CA_FILE needs a REDIS_URL that starts with rediss://");
  }
  if (parsed.success && problems.length === 0) return parsed.data;
  throw refuseSettings(problems);
}
