import type { ForumProfile } from "./profile.ts";

/** Who the bot is, and where it may speak. */
export type Scope = {
  profile: ForumProfile;
  botName: string;
  /** Null for all categories. */
  categories: number[] | null;
};

export function isInScope(topic: { private: boolean; categoryId: number | null }, { categories }: Scope): boolean {
  if (topic.private) return false;
  return categories === null || (topic.categoryId !== null && categories.includes(topic.categoryId));
}

export function isByBot(post: { author: string }, { botName }: Pick<Scope, "botName">): boolean {
  return isSameName(post.author, botName);
}

/** A forum ignores case in a name, and how its accents are encoded. */
export function isSameName(name: string, other: string): boolean {
  return name.normalize().toLowerCase() === other.normalize().toLowerCase();
}

/** Unprompted, the bot leaves a case alone once its author has been quiet for this long. */
export const QUIET_MS = 7 * 24 * 3_600_000;
