import { z } from "zod";
import type { OpenPost, OpenThread } from "../../bot/converse/index.ts";
import { describeDiscourse } from "../../bot/forum/index.ts";
import { askAboutThread, type ReplayStep, replaySteps } from "../../bot/workbench/index.ts";
import { UserError } from "../errors.ts";
import { readConfiguredKnowledge } from "../knowledge/read.ts";
import { openModelForShell } from "../model.ts";
import { readPosts } from "../posts/index.ts";
import { readEnvironment } from "../settings/environment.ts";
import { offlineSchema, parseSettings } from "../settings/index.ts";
import { forTerminal } from "../terminal.ts";

const BOT_NAME = "podmedic";
/** Each post is planned with all those before it. */
const MAX_POSTS = 500;
/** Posts are an hour apart, so that no limit on time applies. */
const POST_GAP_MS = 3_600_000;

const postSchema = z.object({
  username: z
    .string()
    .refine((name) => name.toLowerCase() !== BOT_NAME, "a thread holds people's posts only; leave out the bot's"),
  staff: z.boolean().default(false),
  raw: z.string(),
});
const threadSchema = z.object({ title: z.string().default(""), posts: z.array(postSchema).min(1).max(MAX_POSTS) });

/** Plays saved threads through the planner that `serve` uses. */
export async function replay(files: string[], { json }: { json?: boolean }): Promise<void> {
  const environment = readEnvironment();
  const knowledge = readConfiguredKnowledge(environment);
  const settings = parseSettings(offlineSchema, environment);
  const model = openModelForShell(settings);
  const handoverTo = settings.PODMEDIC_HANDOVER_TO;
  const scope = { botName: BOT_NAME, categories: null, profile: describeDiscourse("http://localhost"), handoverTo };
  const threads = (await readPosts(files)).map(({ name, text }) => parseThread(name, text));

  for (const [at, thread] of threads.entries()) {
    const steps = replaySteps(thread, knowledge, scope, await askAboutThread(thread, knowledge, scope, model));
    if (!json && files.length > 1) console.log(`${at > 0 ? "\n" : ""}==> ${files[at]} <==`);
    console.log(json ? JSON.stringify({ steps }) : steps.map(describeStep).join("\n\n"));
  }
}

function describeStep({ reply, state, review }: ReplayStep, at: number): string {
  const heading = `--- After post ${at + 1} (state: ${state}${review ? ", in the Inbox" : ""})`;
  return reply === null ? `${heading}: no reply` : `${heading}\n${forTerminal(reply)}`;
}

function parseThread(file: string, text: string): OpenThread {
  const { data, error } = threadSchema.safeParse(parseJson(file, text));
  if (error) {
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw new UserError(`${file}: ${path.join(".") || "the thread"}: ${message}`);
  }
  const state = { private: false, closed: false, archived: false, solution: null, slowModeMs: 0 };
  return { id: 1, title: data.title, categoryId: null, ...state, posts: data.posts.map(toPost) };
}

function toPost({ username, staff, raw }: z.output<typeof postSchema>, at: number): OpenPost {
  return {
    id: at + 1,
    number: at + 1,
    // A forum takes "Asker" and "asker" for one account.
    author: username.toLowerCase(),
    staff,
    kind: "regular",
    text: raw,
    source: raw,
    marker: null,
    uploads: [],
    attachments: [],
    replyTo: null,
    hidden: false,
    deleted: false,
    createdAt: at * POST_GAP_MS,
    updatedAt: at * POST_GAP_MS,
  };
}

/** The parser's own message would quote the file, which may hold a password. */
function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError(`${file}: not JSON; a thread is { "title": "…", "posts": [{ "username": "…", "raw": "…" }] }`);
  }
}
