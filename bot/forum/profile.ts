/** How a forum's Markdown differs from CommonMark. */
export type Dialect = {
  /** Small print, such as a reply's footer. */
  small(markdown: string): string;
  /** Notifies a user or a group. */
  mention(name: string): string;
  /** A quick test, which also counts a mention in a quote or in code. */
  mentions(text: string, name: string): boolean;
  /** The Reply button starts a post with a mention, so a mention alone does not ask the bot for anything. */
  repliesMention: boolean;
  /** Hides a part until the reader opens it. Folds do not nest. */
  fold(summary: string, markdown: string): string;
};

export type Links = {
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
  can: { whisper: boolean; edit: boolean; sendWebhooks: boolean };
  /** Of a post, in characters. */
  length: { min: number; max: number };
};

export function holdsMention(text: string, name: string): boolean {
  return text.includes("@") && text.normalize().toLowerCase().includes(`@${name.normalize().toLowerCase()}`);
}
