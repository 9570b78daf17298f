import { isEditHistoryPublic, probeDiscourse } from "../../../bot/forum/discourse/index.ts";
import { probeFlarum } from "../../../bot/forum/flarum/index.ts";
import { type Connection, isSameName, type Unreached } from "../../../bot/forum/index.ts";
import { DEFAULT_TIMING } from "../../../workers/index.ts";
import { readAccount } from "../../forum.ts";
import type { Settings } from "../../settings/index.ts";
import { type Check, failure, notChecked, ok, warning } from "./check.ts";
import { checkFlarumRights } from "./flarum.ts";

const ignore = async (): Promise<void> => {};

/** The budget is kept in Redis, and these few requests must work while Redis is down. */
export const DIRECT: Connection = {
  budget: { take: ignore, pause: ignore },
  timeoutMs: DEFAULT_TIMING.requestMs,
  onRequest: ignore,
};

/** Checks the address, the key and the account, by reading alone. */
export function checkForum(settings: Settings): Promise<Check[]> {
  return settings.FLARUM_URL ? checkFlarum(settings) : checkDiscourse(settings);
}

async function checkDiscourse(settings: Settings): Promise<Check[]> {
  const account = readAccount(settings);
  const probe = await probeDiscourse({ ...account, ...DIRECT });
  const reached = ok("Forum", `${account.url} answers as Discourse.`);
  if (probe.state === "refused") {
    const causes =
      "DISCOURSE_API_KEY is wrong or revoked, has neither topics:read nor posts:list, or its account is suspended.";
    return [reached, failure("Key", `The forum refuses it. ${causes} Make a new key under Admin, Advanced, API keys.`)];
  }
  if (probe.state !== "answered") return explainUnreached(probe, "Discourse");
  const [missing] = probe.missingScopes;
  const key = missing
    ? failure("Key", `It lacks the scope ${missing}. Make a new key that has it, and set DISCOURSE_API_KEY.`)
    : ok("Key", "It may read topics and list posts.");
  const history = checkEditHistory(await isEditHistoryPublic({ url: account.url, ...DIRECT }));
  return [reached, key, checkAccount(probe.account, account.username, "DISCOURSE_API_USERNAME"), history];
}

function checkEditHistory(isPublic: boolean | null): Check {
  const fix = "Turn off the site setting edit_history_visible_to_public";
  if (isPublic === null) return notChecked("Edit history", `A guest sees no post to tell by. ${fix}, if it is on.`);
  if (!isPublic) return ok("Edit history", "Guests cannot see what an edit removed.");
  return warning("Edit history", `Anyone can still read a quote that the bot has taken out of a reply. ${fix}.`);
}

async function checkFlarum(settings: Settings): Promise<Check[]> {
  const account = readAccount(settings);
  const probe = await probeFlarum({ ...account, ...DIRECT });
  const reached = ok("Forum", `${account.url} answers as Flarum.`);
  if (probe.state === "refused") {
    const fix = "FLARUM_API_KEY must be the `key` of a row in the table api_keys whose user_id is the bot's.";
    const proxy = "If it is, the web server does not pass the Authorization header on to PHP.";
    return [reached, failure("Key", `The forum ignores it, and treats the bot as a guest. ${fix} ${proxy}`)];
  }
  if (probe.state !== "answered") return explainUnreached(probe, "Flarum");
  return [
    reached,
    ok("Key", "The forum accepts it."),
    checkAccount(probe.account, account.username, "FLARUM_API_USERNAME"),
    ...checkFlarumRights(probe, settings),
  ];
}

function checkAccount(owner: string | null, username: string, setting: string): Check {
  if (owner === null) return notChecked("Account", "The forum does not say whose key it is.");
  if (isSameName(owner, username)) return ok("Account", `The key acts as ${owner}.`);
  const fix = `Set ${setting} to ${owner}, or make a key for ${username}.`;
  return failure("Account", `The key belongs to ${owner}, not ${username}. ${fix}`);
}

function explainUnreached(probe: Unreached, forum: string): Check[] {
  return [failure("Forum", describeUnreached(probe, forum)), notChecked("Key", "The forum must answer first.")];
}

function describeUnreached(probe: Unreached, forum: string): string {
  const setting = `${forum.toUpperCase()}_URL`;
  switch (probe.state) {
    case "no-answer":
      return `${probe.reason}. Check the scheme, host and port in ${setting}.`;
    case "busy":
      return `${probe.reason}. Try again in a minute; if it stays so, check ${setting}.`;
    case "moved":
      return `It redirects to ${probe.location}. Set ${setting} to the forum's final address.`;
    case "other-site":
      return `Its answer (${probe.status}) is not ${forum}'s. ${setting} must be the forum's home page, with its subfolder if it has one, such as https://example.org/forum.`;
  }
}
