import { setFlagsFromString } from "node:v8";
import { createLogger } from "../../bot/monitor/index.ts";
import { type Role, startBot } from "../bot.ts";
import { runWithCleanup } from "../cleanup.ts";
import { watchKnowledge } from "../knowledge/open.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";

export async function serve(role: Role): Promise<void> {
  // On a large machine V8 lets garbage grow to several times the live heap, which here is about 40 MB.
  setFlagsFromString("--heap-growing-percent=30");
  const settings = parseSettings(settingsSchema, readEnvironment());
  const log = createLogger(settings.PODMEDIC_LOG_LEVEL);
  const knowledge = watchKnowledge(settings, log);

  await runWithCleanup(async (cleanup, stopped) => {
    const bot = await startBot(settings, { role, ...knowledge, log, cleanup });
    const facts = {
      role,
      url: bot.url,
      forum: bot.settings.profile.url,
      account: bot.settings.botName,
      mode: settings.PODMEDIC_MODE,
      categories: settings.PODMEDIC_CATEGORIES ?? "all",
      webhook: role !== "worker" && settings.DISCOURSE_WEBHOOK_SECRET !== undefined,
      knowledge: knowledge.getKnowledge().revision,
    };
    log.info(facts, "Started");
    await stopped;
    log.info("Stopping once the running jobs have ended");
  });
}
