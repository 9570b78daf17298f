import { setTimeout as sleep } from "node:timers/promises";
import type { Knowledge } from "../../../bot/knowledge/index.ts";
import { describeError } from "../../../bot/monitor/index.ts";
import { UserError } from "../../errors.ts";
import { count } from "../../layout.ts";
import { type Runtime, requireOwnRecords } from "../../runtime.ts";
import type { Settings } from "../../settings/index.ts";
import { type Check, failure, notChecked, ok, warning } from "./check.ts";

const RECENT_MS = 7 * 24 * 3_600_000;
/** Discourse sends webhooks from its low-priority queue. */
const DELIVERY_MS = 20_000;

const WEBHOOK_FIX =
  "On the forum's webhook page, tick Active and choose the post events: Ping works without either. " +
  "With `podmedic serve` running, press Ping. If that shows 401, the secret is not DISCOURSE_WEBHOOK_SECRET. " +
  "If it gets no answer, check that the URL ends in /webhooks/discourse and reaches HOST and PORT, " +
  "and that a private host is in the forum's allowed_internal_hosts.";

const REFUSAL_CAUSES = {
  Discourse:
    "A 403 means that DISCOURSE_API_KEY lacks topics:write or posts:edit, or that the account may not whisper (PODMEDIC_MODE). " +
    "A 422 is one of the forum's posting rules. Most spare a moderator, but blocked words do not.",
  Flarum: "A 403 means that the account is suspended, or that its group may not reply in that topic's tags.",
};

/** Checks what the running bot has recorded in Redis. */
export async function checkActivity(
  runtime: Runtime | null,
  settings: Settings,
  knowledge: Knowledge | null,
): Promise<Check[]> {
  const names = [settings.FLARUM_URL ? "Polling" : "Webhook", "Refusals"];
  if (!runtime) return names.map((name) => notChecked(name, "Redis must answer first."));
  try {
    await requireOwnRecords(runtime, settings);
    return [await checkWebhook(runtime, settings), await checkRefusals(runtime, knowledge)];
  } catch (error) {
    if (error instanceof UserError) return [failure("Records", error.message.replaceAll("\n", " "))];
    return [failure("Records", `The Redis that REDIS_URL names fails: ${describeError(error)}`)];
  }
}

/** Waits for the webhook of a post that was written at `since`. */
export async function checkDelivery(runtime: Runtime | null, since: number): Promise<Check> {
  if (!runtime) return notChecked("Delivery", "Redis must answer first.");
  for (const deadline = Date.now() + DELIVERY_MS; Date.now() < deadline; await sleep(200)) {
    if (((await runtime.store.readLastWebhook()) ?? 0) >= since)
      return ok("Delivery", "A webhook reached the running bot.");
  }
  return failure("Delivery", `No webhook came within ${DELIVERY_MS / 1000} s. ${WEBHOOK_FIX}`);
}

async function checkWebhook(runtime: Runtime, settings: Settings): Promise<Check> {
  if (!runtime.settings.profile.can.sendWebhooks) {
    return ok("Polling", `The forum has no webhooks, so the bot polls every ${settings.PODMEDIC_SWEEP_SECONDS} s.`);
  }
  if (!settings.DISCOURSE_WEBHOOK_SECRET) {
    const cost = "sees no edits, whispers or unlisted topics";
    return warning("Webhook", `Without DISCOURSE_WEBHOOK_SECRET the bot only polls, and ${cost}.`);
  }
  const at = await runtime.store.readLastWebhook();
  if (at !== null) return ok("Webhook", `The last one came at ${new Date(at).toISOString()}.`);
  const proof = "Then write a post, or run `podmedic doctor --write TOPIC`.";
  return failure("Webhook", `None has ever arrived, apart from any Ping. ${WEBHOOK_FIX} ${proof}`);
}

async function checkRefusals({ queue, settings: { profile } }: Runtime, knowledge: Knowledge | null): Promise<Check> {
  if (!knowledge) return notChecked("Refusals", "The knowledge must load first.");
  const recent = (await queue.listFailed(knowledge)).filter(({ at }) => Date.now() - at < RECENT_MS);
  const [latest] = recent;
  if (!latest) return ok("Refusals", "No job has failed in the last seven days.");
  return failure(
    "Refusals",
    `${count(recent.length, "job")} failed in the last seven days, last for ${profile.links.topic(latest.topicId)}: ${latest.reason} ` +
      `${REFUSAL_CAUSES[profile.name]} Fix it, then run \`podmedic failed --retry\`.`,
  );
}
