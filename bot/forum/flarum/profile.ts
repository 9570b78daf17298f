import { type Dialect, type ForumProfile, holdsMention, type Links } from "../profile.ts";

/** Flarum shows HTML and `[details]` as typed. Its own fold, the spoiler, has no summary. */
const FLARUM_DIALECT: Dialect = {
  small: (markdown) => `[size=12]${markdown}[/size]`,
  mention: (name) => `@${name}`,
  mentions: holdsMention,
  repliesMention: true,
  fold: (summary, markdown) => `**${summary}**\n\n>! ${markdown.replaceAll("\n", "\n>! ")}`,
};

/** `42/3` or `42-some-title/3`, after `/d/`. */
const TOPIC_PATH = /^([1-9]\d{0,14})(?:-[^/]*)?(?:\/(\d+)|\/|$)/;

/** `url` has no slash at its end. */
export function describeFlarum(url: string): ForumProfile {
  return {
    name: "Flarum",
    url,
    dialect: FLARUM_DIALECT,
    links: {
      topic: (topicId, postNumber) => `${url}/d/${topicId}${postNumber === undefined ? "" : `/${postNumber}`}`,
      // No address leads to a post by its id.
      post: (_postId, topicId) => `${url}/d/${topicId}`,
      parse: (link) => parseLink(link, url),
    },
    can: { whisper: false, edit: true, sendWebhooks: false },
    // The limit of 65,535 applies to the stored XML, which is longer than the text.
    length: { min: 1, max: 30_000 },
  };
}

export function parseLink(link: string, forumUrl: string): ReturnType<Links["parse"]> {
  const [url, topics] = [URL.parse(link), new URL(`${forumUrl}/d/`)];
  if (url?.host !== topics.host || !url.pathname.startsWith(topics.pathname)) return null;
  const [, id, number = 1] = TOPIC_PATH.exec(url.pathname.slice(topics.pathname.length)) ?? [];
  return id === undefined ? null : { topicId: Number(id), postNumber: Number(number) };
}
