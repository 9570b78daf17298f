import { createDiscourse, createWebhookReader } from "../bot/forum/discourse/index.ts";
import { createFlarum } from "../bot/forum/flarum/index.ts";
import {
  type Account,
  type Connection,
  describeForum,
  type ForumClient,
  type Scope,
  type WebhookReader,
} from "../bot/forum/index.ts";
import type { Settings } from "./settings/index.ts";

/** Admin and Mod, in a new Flarum. */
const STAFF_GROUPS = [1, 4];
/** Flarum sets no limit on reads, and is polled. */
const FLARUM_REQUESTS_PER_MINUTE = 300;

export function openForum(settings: Settings, connection: Connection): ForumClient {
  const options = { ...readAccount(settings), ...connection };
  if (!settings.FLARUM_URL) return createDiscourse(options);
  return createFlarum({ ...options, staffGroups: readStaffGroups(settings), tags: settings.PODMEDIC_CATEGORIES });
}

/** Null when the bot only polls. */
export function openWebhook(settings: Settings): WebhookReader | null {
  const secret = settings.DISCOURSE_WEBHOOK_SECRET;
  return secret === undefined ? null : createWebhookReader(secret, readAccount(settings).url);
}

export function readScope(settings: Settings): Scope {
  const { url, username } = readAccount(settings);
  return {
    profile: describeForum({ name: settings.FLARUM_URL ? "Flarum" : "Discourse", url }),
    botName: username,
    categories: settings.PODMEDIC_CATEGORIES,
  };
}

export function readAccount(settings: Settings): Account {
  const url = settings.FLARUM_URL ?? settings.DISCOURSE_URL;
  const apiKey = settings.FLARUM_API_KEY ?? settings.DISCOURSE_API_KEY;
  const username = settings.FLARUM_API_USERNAME ?? settings.DISCOURSE_API_USERNAME;
  if (!url || !apiKey || !username) throw new Error("The settings name no forum");
  return { url, apiKey, username };
}

export function readStaffGroups(settings: Settings): number[] {
  return settings.FLARUM_STAFF_GROUPS ?? STAFF_GROUPS;
}

export function requestsPerMinute(settings: Settings): number {
  if (!settings.FLARUM_URL) return settings.DISCOURSE_REQUESTS_PER_MINUTE;
  return settings.FLARUM_REQUESTS_PER_MINUTE ?? FLARUM_REQUESTS_PER_MINUTE;
}
