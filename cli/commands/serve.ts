import { createLogger } from "../../bot/monitor/index.ts";
import { type Role, startBot } from "../bot.ts";
import { runWithCleanup } from "../cleanup.ts";
import { openWebhook } from "../forum.ts";
import { watchKnowledge } from "../knowledge/watch.ts";
import { listUnknown, readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";

const WRITES = { reply: "public replies", whisper: "whispers that only staff see", "dry-run": "nothing" };

export async function serve(role: Role): Promise<void> {
  const environment = readEnvironment();
  const settings = parseSettings(settingsSchema, environment);
  const log = createLogger(settings.PODMEDIC_LOG_LEVEL);
  const unknown = listUnknown(Object.keys(environment));
  if (unknown.length > 0) log.warn({ names: unknown }, "These are not settings, and have no effect");
  const knowledge = await watchKnowledge(settings, log);

  await runWithCleanup(async (cleanup, stopped) => {
    const bot = await startBot(settings, { role, ...knowledge, log, cleanup });
    const facts = {
      role,
      url: bot.url,
      forum: bot.settings.profile.url,
      account: bot.settings.botName,
      mode: settings.PODMEDIC_MODE,
      writes: WRITES[settings.PODMEDIC_MODE],
      categories: settings.PODMEDIC_CATEGORIES ?? "all",
      webhook: role !== "worker" && openWebhook(settings) !== null,
      knowledge: knowledge.getKnowledge().revision,
    };
    log.info(facts, "Started");
    const conflict = await Promise.race([stopped, bot.conflict]);
    if (conflict) throw conflict;
    log.info("Stopping once the running jobs have ended");
  });
}
