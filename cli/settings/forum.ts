import { z } from "zod";

function required(what: string): z.ZodString {
  return z.string({ error: `is missing: ${what}` });
}

function isForumUrl(value: string): boolean {
  const url = URL.parse(value);
  return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.search || url.hash);
}

export const forumSchema = z.object({
  DISCOURSE_URL: required("the forum's address, such as https://forum.example.org")
    .refine(isForumUrl, "must be an http or https address, such as https://forum.example.org")
    .transform((url) => url.replace(/\/+$/, "")),
  DISCOURSE_API_KEY: required("a key with the scopes topics:read, topics:write, posts:edit and posts:list").regex(
    /^[!-~]+$/,
    "must be the key alone, with no spaces",
  ),
  DISCOURSE_API_USERNAME: required("the bot's account on the forum").regex(
    /^[\p{L}\p{M}\p{N}_.-]+$/u,
    "must be a username, with no @",
  ),
  DISCOURSE_WEBHOOK_SECRET: z.string().optional(),
});

export type ForumSettings = z.infer<typeof forumSchema>;
