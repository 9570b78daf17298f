import { createTopicLinks, type Dialect, type ForumProfile } from "../profile.ts";

export const DISCOURSE_DIALECT: Dialect = {
  small: (markdown) => `<small>${markdown}</small>`,
  repliesMention: false,
  fold: (summary, markdown) => `[details="${summary}"]\n${markdown}\n[/details]`,
};

/** `42/3` or `some-title/42/3`, after `/t/`. */
const TOPIC_PATH = /^(?:[^/]*[^\d/][^/]*\/)?([1-9]\d{0,14})(?:\/(\d+)|[/.]|$)/;

/** `url` has no slash at its end. The shortest post is Discourse's default. */
export function describeDiscourse(url: string): ForumProfile {
  return {
    name: "Discourse",
    url,
    dialect: DISCOURSE_DIALECT,
    links: {
      ...createTopicLinks(`${url}/t/`, TOPIC_PATH),
      post: (postId) => `${url}/p/${postId}`,
    },
    can: { whisper: true, sendWebhooks: true },
    listsApprovedPostsLate: false,
    minPostLength: 20,
  };
}
