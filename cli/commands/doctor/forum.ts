import { type DiscourseProbe, probeDiscourse } from "../../../bot/forum/discourse/index.ts";
import { DEFAULT_TIMING } from "../../../workers/index.ts";
import type { Settings } from "../../settings/index.ts";
import { type Check, failure, notChecked, ok } from "./check.ts";

// The budget is kept in Redis, and these few reads must work while Redis is down.
const ignore = async (): Promise<void> => {};
const CONNECTION = { budget: { take: ignore, pause: ignore }, timeoutMs: DEFAULT_TIMING.requestMs, onRequest: ignore };

export async function checkForum(settings: Settings): Promise<Check[]> {
  const { DISCOURSE_URL: url, DISCOURSE_API_KEY: apiKey, DISCOURSE_API_USERNAME: username } = settings;
  const probe = await probeDiscourse({ url, apiKey, username, ...CONNECTION });
  const writing = notChecked(
    "Writing",
    "The scopes topics:write and posts:edit, and the account's right to whisper, show only by posting.",
  );
  const unreached = explainUnreached(probe);
  if (unreached) return [failure("Forum", unreached), notChecked("Key", "The forum must answer first."), writing];
  return [ok("Forum", `${url} answers as Discourse.`), ...checkKey(probe, username), writing];
}

function explainUnreached(probe: DiscourseProbe): string | null {
  switch (probe.state) {
    case "no-answer":
      return `${probe.reason}. Check the scheme, host and port in DISCOURSE_URL.`;
    case "busy":
      return `${probe.reason}. Try again in a minute; if it stays so, check DISCOURSE_URL.`;
    case "moved":
      return `It redirects to ${probe.location}. Set DISCOURSE_URL to the forum's final address.`;
    case "other-site":
      return `Its answer (${probe.status}) is not Discourse's. DISCOURSE_URL must be the forum's home page, with its subfolder if it has one, such as https://example.org/forum.`;
    default:
      return null;
  }
}

function checkKey(probe: DiscourseProbe, username: string): Check[] {
  if (probe.state !== "answered") {
    const advice =
      "DISCOURSE_API_KEY is wrong or revoked, has neither topics:read nor posts:list, or its account is suspended.";
    return [failure("Key", `The forum refuses it. ${advice} Make a new key under Admin, API keys.`)];
  }
  const { account, missingScopes } = probe;
  const key =
    missingScopes.length === 0
      ? ok("Key", "It may read topics and list posts.")
      : failure(
          "Key",
          `It lacks the scope ${missingScopes.join(" and ")}. Make a new key that has it, and set DISCOURSE_API_KEY.`,
        );
  if (account === null) return [key, notChecked("Account", "The forum does not say whose key it is.")];
  if (account.toLowerCase() === username.toLowerCase()) return [key, ok("Account", `The key acts as ${account}.`)];
  const advice = `Set DISCOURSE_API_USERNAME to ${account}, or make a key for ${username}.`;
  return [key, failure("Account", `The key belongs to ${account}, not ${username}. ${advice}`)];
}
