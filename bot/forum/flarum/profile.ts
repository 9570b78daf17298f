import { createTopicLinks, type Dialect, type ForumProfile } from "../profile.ts";

/** Flarum shows HTML and `[details]` as typed. Its own fold, the spoiler, has no summary. */
const FLARUM_DIALECT: Dialect = {
  small: (markdown) => `[size=12]${markdown}[/size]`,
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
      ...createTopicLinks(`${url}/d/`, TOPIC_PATH),
      // No address leads to a post by its id.
      post: (_postId, topicId) => `${url}/d/${topicId}`,
    },
    can: { whisper: false, sendWebhooks: false },
    listsApprovedPostsLate: true,
    minPostLength: 1,
  };
}
