/** How a forum's Markdown differs from CommonMark. */
export type Dialect = {
  /** Small print, such as a reply's footer. */
  small(markdown: string): string;
  /** The Reply button starts a post with a mention, so a mention alone does not ask the bot for anything. */
  repliesMention: boolean;
  /** Hides a part until the reader opens it. Folds do not nest. */
  fold(summary: string, markdown: string): string;
};

type Links = {
  topic(topicId: number, postNumber?: number): string;
  post(postId: number, topicId?: number): string;
  /** Null unless the link leads to a topic of this forum. */
  parse(link: string): { topicId: number; postNumber: number } | null;
};

/** What the rest of the bot may know about a forum without asking it. */
export type ForumProfile = {
  name: "Discourse" | "Flarum";
  url: string;
  dialect: Dialect;
  links: Links;
  can: { whisper: boolean; sendWebhooks: boolean };
  /** A post that awaits approval already has its id, so it later appears behind newer posts. */
  listsApprovedPostsLate: boolean;
  /** The forum refuses a post with fewer characters. */
  minPostLength: number;
};

/**
 * Builds and reads the links to topics under `topicsUrl`, which ends in a slash.
 * `pathPattern` is tried on the rest of a link's path, and captures the topic's id and then the post's number.
 */
export function createTopicLinks(topicsUrl: string, pathPattern: RegExp): Omit<Links, "post"> {
  return {
    topic: (topicId, postNumber) => `${topicsUrl}${topicId}${postNumber === undefined ? "" : `/${postNumber}`}`,
    parse(link) {
      const [, id, number = 1] = pathPattern.exec(pathBelow(topicsUrl, URL.parse(link)) ?? "") ?? [];
      return id === undefined ? null : { topicId: Number(id), postNumber: Number(number) };
    },
  };
}

/** The rest of a link's path after `folderUrl`, or null if it leads elsewhere. Http and https count as the same. */
export function pathBelow(folderUrl: string, link: URL | null): string | null {
  const { host, pathname } = new URL(folderUrl);
  return link?.host === host && link.pathname.startsWith(pathname) ? link.pathname.slice(pathname.length) : null;
}
