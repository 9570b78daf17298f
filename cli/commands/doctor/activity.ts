import { createLastWebhook } from "../../../workers/index.ts";
import { count } from "../../layout.ts";
import type { Runtime } from "../../runtime.ts";
import type { Settings } from "../../settings/index.ts";
import { type Check, failure, ok, warning } from "./check.ts";

const RECENT_MS = 7 * 24 * 3_600_000;

/** Checks what the running bot has recorded in Redis. */
export async function checkActivity(runtime: Runtime, settings: Settings): Promise<Check[]> {
  return [await checkWebhook(runtime, settings), await checkRefusals(runtime)];
}

async function checkWebhook({ redis, prefix }: Runtime, settings: Settings): Promise<Check> {
  if (!settings.DISCOURSE_WEBHOOK_SECRET) {
    return warning("Webhook", "Without DISCOURSE_WEBHOOK_SECRET the bot only polls, and sees no edits or whispers.");
  }
  const at = await createLastWebhook(redis, prefix).read();
  if (at !== null) return ok("Webhook", `The last one came at ${new Date(at).toISOString()}.`);
  return failure(
    "Webhook",
    "None has ever arrived. With `podmedic serve` running, press Ping on the forum's webhook page. If that shows 401, " +
      "its secret is not DISCOURSE_WEBHOOK_SECRET. If it gets no answer, check that its URL ends in /webhooks/discourse " +
      "and reaches HOST and PORT, and that a private host is in the forum's allowed_internal_hosts.",
  );
}

async function checkRefusals({ queue, settings }: Runtime): Promise<Check> {
  const recent = (await queue.listFailed()).filter(({ at }) => Date.now() - at < RECENT_MS);
  const [latest] = recent;
  if (!latest) return ok("Refusals", "No job has failed in the last seven days.");
  return failure(
    "Refusals",
    `${count(recent.length, "job")} failed in the last seven days, last for ${settings.profile.links.topic(latest.topicId)}: ${latest.reason} ` +
      "A 403 means that DISCOURSE_API_KEY lacks topics:write or posts:edit, or that the account may not whisper (PODMEDIC_MODE). " +
      "A 422 is one of the forum's posting rules, most of which spare a moderator. Fix it, then run `podmedic failed --retry`.",
  );
}
