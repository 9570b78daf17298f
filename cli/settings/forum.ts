import { z } from "zod";

/** What each forum needs, with the hint that is shown when it is missing. */
const REQUIRED = {
  Discourse: {
    DISCOURSE_URL: "the forum's address, such as https://forum.example.org. For a Flarum forum, set FLARUM_URL instead",
    DISCOURSE_API_KEY: "a key with the scopes topics:read, topics:write, posts:edit and posts:list",
    DISCOURSE_API_USERNAME: "the bot's account on the forum",
  },
  Flarum: {
    FLARUM_URL: "the forum's address, such as https://example.org/forum",
    FLARUM_API_KEY: "a key that is tied to the bot's account; docs/installing.md says how to make one",
    FLARUM_API_USERNAME: "the bot's account on the forum",
  },
};

function isForumUrl(value: string): boolean {
  const url = URL.parse(value);
  return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.search || url.hash);
}

const url = z.string().refine(isForumUrl, "must be an http or https address, such as https://forum.example.org");
const address = url.overwrite((value) => value.replace(/\/+$/, ""));
const apiKey = z.string().regex(/^[!-~]+$/, "must be the key alone, with no spaces");
const username = z.string().regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, "must be a username, with no @");

const fields = z.object({
  DISCOURSE_URL: address.optional(),
  DISCOURSE_API_KEY: apiKey.optional(),
  DISCOURSE_API_USERNAME: username.optional(),
  DISCOURSE_WEBHOOK_SECRET: z.string().optional(),
  FLARUM_URL: address.optional(),
  // Flarum reads what follows a semicolon as the account to act as.
  FLARUM_API_KEY: apiKey.regex(/^[^;]+$/, "must be the key alone, with no userId").optional(),
  FLARUM_API_USERNAME: username.optional(),
  FLARUM_STAFF_GROUPS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, "must be group ids, separated by commas")
    .transform((list) => list.split(",").map(Number))
    .optional(),
  FLARUM_REQUESTS_PER_MINUTE: z
    .string()
    .regex(/^([1-9]\d{0,5}|1000000)$/, "must be a whole number from 1 to 1000000")
    .transform(Number)
    .optional(),
});

export type ForumSettings = z.infer<typeof fields>;

// It runs even when another setting is wrong, so that one error names them all.
export const forumSchema = fields.superRefine(checkOneForum, { when: () => true });

function checkOneForum(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  const report = (name: string, message: string): void => context.addIssue({ code: "custom", path: [name], message });
  const isSet = (name: string): boolean => settings[name] !== undefined;
  const flarum = Object.keys(REQUIRED.Flarum).find(isSet);
  const discourse = [...Object.keys(REQUIRED.Discourse), "DISCOURSE_WEBHOOK_SECRET"].filter(isSet);
  if (flarum && discourse.length > 0) {
    report(flarum, `is set beside ${discourse.join(", ")}. A bot serves one forum: remove the other forum's settings`);
    return;
  }
  for (const [name, hint] of Object.entries(flarum ? REQUIRED.Flarum : REQUIRED.Discourse)) {
    if (!isSet(name)) report(name, `is missing: ${hint}`);
  }
  if (flarum && settings.PODMEDIC_MODE === "whisper") {
    report(
      "PODMEDIC_MODE",
      "cannot be whisper, since Flarum has no whispers. Use dry-run, and approve answers in the console",
    );
  }
}
