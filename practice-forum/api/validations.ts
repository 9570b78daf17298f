import type { Post, Topic, User } from "../core/model.ts";
import { canEdit, canReply } from "../core/permissions.ts";
import type { Site } from "../core/site.ts";
import { publicPosts } from "../json/post.ts";
import { cook } from "../markdown/cook.ts";

// Each check gives Discourse's English sentence for a refusal, or null.

const MIN_POST_LENGTH = 20;
const MAX_POST_LENGTH = 32_000;
/** How many different bytes a post must have. */
const MIN_ENTROPY = 7;
const MAX_MENTIONS = 10;
const DUPLICATE_MS = 300_000;

export function checkWords(site: Site, raw: string): string | null {
  const text = raw.toLowerCase();
  const word = site.settings.blockedWords.find((blocked) => text.includes(blocked.toLowerCase()));
  return word ? `Sorry, you can't post the word '${word}'; it's not allowed.` : null;
}

export function checkReply(site: Site, user: User, topic: Topic | undefined, raw: string): string | null {
  if (!topic || !canReply(user, topic)) {
    return "Something has gone wrong. Perhaps this topic was closed or deleted while you were looking at it?";
  }
  if (user.staff) return checkBody(site, user, raw);
  return checkSlowMode(user, topic) ?? checkBody(site, user, raw) ?? checkRepeats(site, user, topic, raw);
}

export function checkBody(site: Site, user: User, raw: string): string | null {
  const text = raw.replace(/<!--[\s\S]*?-->/g, "").trim();
  if (text.length < MIN_POST_LENGTH) return `Body is too short (minimum is ${MIN_POST_LENGTH} characters)`;
  if (raw.length > MAX_POST_LENGTH) {
    return `Body is limited to ${MAX_POST_LENGTH} characters; you entered ${raw.length}.`;
  }
  if (new Set(Buffer.from(text)).size < MIN_ENTROPY) return "Body seems unclear, is it a complete sentence?";
  if (user.staff) return null;
  const mentions = new Set(cook(raw, site.basePath).match(/class="mention">[^<]+/g));
  return mentions.size > MAX_MENTIONS ? `Sorry, you can only mention ${MAX_MENTIONS} users in a post.` : null;
}

function checkSlowMode(user: User, topic: Topic): string | null {
  const own = topic.posts.findLast((post) => post.author === user.username);
  return own && Date.now() - own.createdAt < topic.slowModeSeconds * 1000 ? "This topic is in slow mode." : null;
}

function checkRepeats(site: Site, user: User, topic: Topic, raw: string): string | null {
  const isOwn = (post: Post): boolean => post.author === user.username;
  const isSame = (post: Post): boolean => isOwn(post) && post.raw === raw && Date.now() - post.createdAt < DUPLICATE_MS;
  if (site.settings.duplicateProtection && site.posts.some(isSame)) {
    return "Body is too similar to what you recently posted";
  }
  const posts = publicPosts(topic);
  const last = posts.at(-1);
  if (user.username !== topic.author && last && posts.slice(-3).every(isOwn) && canEdit(user, last)) {
    return "No more than 3 consecutive replies are allowed. Please edit your previous reply, or wait for someone to reply to you.";
  }
  return null;
}
