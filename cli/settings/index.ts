import { existsSync, statSync } from "node:fs";
import { z } from "zod";
import { modeSchema } from "../../bot/store/index.ts";
import { UserError } from "../errors.ts";

// No message quotes a value, because several values are secrets.

export type Environment = Record<string, string | undefined>;

/** What each forum needs, with the hint that is shown when it is missing. */
const REQUIRED = {
  Discourse: {
    DISCOURSE_URL: "the forum's address, such as https://forum.example.org. For a Flarum forum, set FLARUM_URL instead",
    DISCOURSE_API_KEY: "a key with the scopes topics:read, topics:write, posts:edit and posts:list",
    DISCOURSE_API_USERNAME: "the bot's account on the forum",
  },
  Flarum: {
    FLARUM_URL: "the forum's address, such as https://example.org/forum",
    FLARUM_API_KEY: "a key that is tied to the bot's account; docs/installing.md says how to make one",
    FLARUM_API_USERNAME: "the bot's account on the forum",
  },
};

const OWN_PREFIX = /^(?:PODMEDIC|DISCOURSE|FLARUM|BOT)/;
const QUIET_NAME =
  /DRY|WHISPER|READONLY|SIMULAT|SANDBOX|^(?:NO|DISABLE)(?:POST|REPL|WRITE)|^(?:PREVIEW|TEST|(?:RUN|BOT|TEST|SAFE|POST|REPLY)MODE)$/;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function isHttpUrl(value: string): boolean {
  const url = URL.parse(value);
  return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.search || url.hash);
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

function addressLike(example: string): z.ZodString {
  return z
    .string()
    .refine(isHttpUrl, `must be an http or https address, such as ${example}`)
    .overwrite((value) => value.replace(/\/+$/, ""));
}

const address = addressLike("https://forum.example.org");
const apiKey = z.string().regex(/^[!-~]+$/, "must be the key alone, with no spaces");
const username = z.string().regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, "must be a username, with no @");

const forumSchema = z.object({
  DISCOURSE_URL: address.optional(),
  DISCOURSE_API_KEY: apiKey.optional(),
  DISCOURSE_API_USERNAME: username.optional(),
  DISCOURSE_WEBHOOK_SECRET: z.string().optional(),
  FLARUM_URL: address.optional(),
  // Flarum reads what follows a semicolon as the account to act as.
  FLARUM_API_KEY: apiKey.regex(/^[^;]+$/, "must be the key alone, with no userId").optional(),
  FLARUM_API_USERNAME: username.optional(),
  FLARUM_STAFF_GROUPS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, "must be group ids, separated by commas")
    .transform((list) => list.split(",").map(Number))
    .optional(),
  FLARUM_REQUESTS_PER_MINUTE: wholeNumber(1, 1_000_000).optional(),
});

/** The settings that do not name a forum, which are all that the demo needs. */
const localFields = z.object({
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
  PODMEDIC_LLM_URL: addressLike("http://localhost:11434/v1").optional(),
  PODMEDIC_LLM_MODEL: z.string().optional(),
  PODMEDIC_LLM_KEY: apiKey.optional(),
  PODMEDIC_LLM_CALLS_PER_HOUR: wholeNumber(1, 1_000_000).default(120),
  PODMEDIC_CONSOLE_TOKEN: z.string().optional(),
  PODMEDIC_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
});

/** These checks run even when another setting is wrong, so that one error names every problem. */
const ALWAYS = { when: () => true };

export const localSchema = localFields.superRefine(checkRedis, ALWAYS).superRefine(checkModel, ALWAYS);
export const settingsSchema = forumSchema
  .extend(localFields.shape)
  .superRefine(checkOneForum, ALWAYS)
  .superRefine(checkRedis, ALWAYS)
  .superRefine(checkModel, ALWAYS);

/** For the commands that need neither a forum nor Redis, and so must work when those settings are wrong. */
export const offlineSchema = localFields
  .pick({
    PODMEDIC_OCR: true,
    PODMEDIC_HANDOVER_TO: true,
    PODMEDIC_LLM_URL: true,
    PODMEDIC_LLM_MODEL: true,
    PODMEDIC_LLM_KEY: true,
  })
  .superRefine(checkModel, ALWAYS);

export type Settings = z.infer<typeof settingsSchema>;

export function namesForum(environment: Environment): boolean {
  return Object.keys(forumSchema.shape).some((name) => name in environment);
}

/** Names every wrong or missing setting in one error. */
export function parseSettings<T>(schema: z.ZodType<T>, environment: Environment): T {
  const parsed = schema.safeParse(environment);
  const attempts = Object.is(schema, settingsSchema) ? findModeAttempts(environment) : [];
  if (parsed.success && attempts.length === 0) return parsed.data;
  const place = ({ path }: z.core.$ZodIssue): number => Object.keys(settingsSchema.shape).indexOf(String(path[0]));
  const issues = parsed.error?.issues.toSorted((a, b) => place(a) - place(b)) ?? [];
  throw refuseSettings([...issues.map(({ path, message }) => `${String(path[0])} ${message}`), ...attempts]);
}

/** Variables with which someone seems to have tried to keep the bot from posting. They would do nothing. */
function findModeAttempts(environment: Environment): string[] {
  if (environment.PODMEDIC_MODE === "dry-run") return [];
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    if (name in settingsSchema.shape) return [];
    const letters = name.toUpperCase().replace(/[^A-Z]/g, "");
    const rest = letters.replace(OWN_PREFIX, "");
    // A variable without one of our prefixes may be another program's.
    const meansQuiet = rest === letters ? /^(?:DRYRUN|DRY)$/.test(rest) : QUIET_NAME.test(rest);
    const holdsMode = (rest !== letters || rest === "MODE") && /^(?:dry[-_ ]?run|whisper)$/i.test(value);
    return meansQuiet || holdsMode
      ? `${name} is not a setting. Remove it; for a dry run, set PODMEDIC_MODE=dry-run`
      : [];
  });
}

export function refuseSettings(problems: string[]): UserError {
  return new UserError(["Fix these settings, in the environment or in .env:", ...problems].join("\n  "));
}

function checkRedis(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  const url = String(settings.REDIS_URL);
  if (settings.REDIS_SENTINELS && !/^rediss?:/.test(url))
    report(context, "REDIS_SENTINELS", "needs a REDIS_URL whose host is the master's name, such as redis://mymaster");
  if (settings.REDIS_CA_FILE && !url.startsWith("rediss:"))
    report(context, "REDIS_CA_FILE", "needs a REDIS_URL that starts with rediss://");
}

function checkModel(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  if (settings.PODMEDIC_LLM_URL && !settings.PODMEDIC_LLM_MODEL)
    report(context, "PODMEDIC_LLM_MODEL", "is missing: the name by which PODMEDIC_LLM_URL knows the model");
}

function checkOneForum(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  const isSet = (name: string): boolean => settings[name] !== undefined;
  const flarum = Object.keys(REQUIRED.Flarum).find(isSet);
  const discourse = [...Object.keys(REQUIRED.Discourse), "DISCOURSE_WEBHOOK_SECRET"].filter(isSet);
  if (flarum && discourse.length > 0) {
    const advice = "A bot serves one forum: remove the other forum's settings";
    report(context, flarum, `is set beside ${discourse.join(", ")}. ${advice}`);
    return;
  }
  for (const [name, hint] of Object.entries(flarum ? REQUIRED.Flarum : REQUIRED.Discourse)) {
    if (!isSet(name)) report(context, name, `is missing: ${hint}`);
  }
  if (flarum && settings.PODMEDIC_MODE === "whisper") {
    const advice = "Use dry-run, and approve answers in the console";
    report(context, "PODMEDIC_MODE", `cannot be whisper, since Flarum has no whispers. ${advice}`);
  }
}

function report(context: z.RefinementCtx, name: string, message: string): void {
  context.addIssue({ code: "custom", path: [name], message });
}
