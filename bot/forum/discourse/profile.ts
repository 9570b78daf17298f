import { type Dialect, type ForumProfile, holdsMention, type Links } from "../profile.ts";

export const DISCOURSE_DIALECT: Dialect = {
  small: (markdown) => `<small>${markdown}</small>`,
  mention: (name) => `@${name}`,
  mentions: holdsMention,
  repliesMention: false,
  fold: (summary, markdown) => `[details="${summary}"]\n${markdown}\n[/details]`,
};

/** `42/3` or `some-title/42/3`, after `/t/`. */
const TOPIC_PATH = /^(?:[^/]*[^\d/][^/]*\/)?([1-9]\d{0,14})(?:\/(\d+)|[/.]|$)/;

/** `url` has no slash at its end. The lengths are Discourse's defaults. */
export function describeDiscourse(url: string): ForumProfile {
  return {
    name: "Discourse",
    url,
    dialect: DISCOURSE_DIALECT,
    links: {
      topic: (topicId, postNumber) => `${url}/t/${topicId}${postNumber === undefined ? "" : `/${postNumber}`}`,
      post: (postId) => `${url}/p/${postId}`,
      parse: (link) => parseLink(link, new URL(`${url}/t/`)),
    },
    can: { whisper: true, edit: true, sendWebhooks: true },
    length: { min: 20, max: 32_000 },
  };
}

function parseLink(link: string, topics: URL): ReturnType<Links["parse"]> {
  const url = URL.parse(link);
  if (url?.host !== topics.host || !url.pathname.startsWith(topics.pathname)) return null;
  const [, id, number = 1] = TOPIC_PATH.exec(url.pathname.slice(topics.pathname.length)) ?? [];
  return id === undefined ? null : { topicId: Number(id), postNumber: Number(number) };
}
