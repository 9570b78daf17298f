import { isByBot, type Post, type Scope } from "../../bot/forum/index.ts";
import type { TopicRecord } from "../../bot/store/index.ts";

/** A topic with more posts than this takes several requests to read, so its posts are cached. */
export const LONG_TOPIC = 40;

/** This many of the posts that matter are fetched at every look. With a few new posts they fit in one request. */
const ALWAYS_FETCHED = 10;

/**
 * The cached posts that a read may reuse. An edit whose webhook was lost leaves a stale copy, so a post that can
 * affect a reply is reused only to find out whether there is anything to write.
 */
export function selectReusable(cached: Post[], record: TopicRecord, scope: Scope): { toLook: Post[]; toWrite: Post[] } {
  if (record.reanalysis !== null) return { toLook: [], toWrite: [] };
  const authors = new Set(record.cases.filter(({ verdict }) => verdict !== "unrelated").map(({ author }) => author));
  const matters = (post: Post): boolean =>
    post.number === 1 ||
    post.staff ||
    authors.has(post.author) ||
    isByBot(post, scope) ||
    scope.profile.dialect.mentions(post.text, scope.botName);
  const toWrite = cached.filter((post) => !matters(post));
  return { toLook: [...toWrite, ...cached.filter(matters).slice(0, -ALWAYS_FETCHED)], toWrite };
}
