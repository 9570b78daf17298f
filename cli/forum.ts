import { createDiscourse } from "../bot/forum/discourse/index.ts";
import { type Budget, describeDiscourse, type Forum, type Scope } from "../bot/forum/index.ts";
import type { Settings } from "./settings/index.ts";

type Connection = { budget: Budget; timeoutMs: number; onRequest: (method: string, status: number | null) => void };

export function openForum(settings: Settings, connection: Connection): Forum & { close(): Promise<void> } {
  const { DISCOURSE_URL: url, DISCOURSE_API_KEY: apiKey, DISCOURSE_API_USERNAME: username } = settings;
  return createDiscourse({ url, apiKey, username, ...connection });
}

export function readScope(settings: Settings): Scope {
  return {
    profile: describeDiscourse(settings.DISCOURSE_URL),
    botName: settings.DISCOURSE_API_USERNAME,
    categories: settings.PODMEDIC_CATEGORIES,
  };
}
