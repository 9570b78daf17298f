import { type Forum, isByBot, isInScope, type ListedPost, type Scope } from "../forum/index.ts";
import { isWorthReading } from "../intake/index.ts";
import type { Knowledge } from "../knowledge/index.ts";

/** The newest `count` posts that people wrote where the bot may speak, a page at a time. */
export async function* listLatestPosts(
  count: number,
  forum: Pick<Forum, "listPosts">,
  scope: Scope,
): AsyncGenerator<ListedPost[]> {
  let left = count;
  let before: number | null = null;
  do {
    const page = await forum.listPosts(before);
    const posts = page.posts
      .filter((listed) => isInScope(listed, scope) && listed.post?.kind === "regular" && !isByBot(listed.post, scope))
      .slice(0, left);
    left -= posts.length;
    before = page.next;
    yield posts;
  } while (left > 0 && before !== null);
}

/** The topics that the running bot's intake would have spent a request on. */
export function findTopicsWorthReading(posts: readonly ListedPost[], knowledge: Knowledge, scope: Scope): number[] {
  return [...new Set(posts.filter((post) => isWorthReading(post, knowledge, scope)).map(({ topicId }) => topicId))];
}
