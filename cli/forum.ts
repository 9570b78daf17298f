import { createDiscourse, createWebhookReader } from "../bot/forum/discourse/index.ts";
import { type Connection, describeForum, type Forum, type Scope, type WebhookReader } from "../bot/forum/index.ts";
import type { Settings } from "./settings/index.ts";

export function openForum(settings: Settings, connection: Connection): Forum & { close(): Promise<void> } {
  const { DISCOURSE_URL: url, DISCOURSE_API_KEY: apiKey, DISCOURSE_API_USERNAME: username } = settings;
  return createDiscourse({ url, apiKey, username, ...connection });
}

/** Null when the bot only polls. */
export function openWebhook({ DISCOURSE_WEBHOOK_SECRET: secret }: Settings): WebhookReader | null {
  return secret === undefined ? null : createWebhookReader(secret);
}

export function readScope(settings: Settings): Scope {
  return {
    profile: describeForum({ name: "Discourse", url: settings.DISCOURSE_URL }),
    botName: settings.DISCOURSE_API_USERNAME,
    categories: settings.PODMEDIC_CATEGORIES,
  };
}

export function requestsPerMinute(settings: Settings): number {
  return settings.DISCOURSE_REQUESTS_PER_MINUTE;
}
