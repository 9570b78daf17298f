import type { Topic, User } from "../core/model.ts";
import { canEdit, canReply } from "../core/permissions.ts";
import type { Site } from "../core/site.ts";
import { publicPosts } from "../json/post.ts";
import { cook } from "../markdown/cook.ts";

// Each check gives Discourse's English sentence for a refusal, or null.

const MAX_POST_LENGTH = 32_000;
const MIN_ENTROPY = 7;

export function checkWords(site: Site, raw: string): string | null {
  const text = raw.toLowerCase();
  const word = site.settings.blockedWords.find((blocked) => text.includes(blocked.toLowerCase()));
  return word ? `Sorry, you can't post the word '${word}'; it's not allowed.` : null;
}

export function checkTopicOpen(user: User, topic: Topic | undefined): string | null {
  if (!topic || !canReply(user, topic)) {
    return "Something has gone wrong. Perhaps this topic was closed or deleted while you were looking at it?";
  }
  const own = topic.posts.findLast((post) => post.author === user.username);
  const isTooSoon = own && Date.now() - own.createdAt < topic.slowModeSeconds * 1000;
  return isTooSoon && !user.staff ? "This topic is in slow mode." : null;
}

export function checkBody(site: Site, user: User, raw: string): string | null {
  const { minPostLength } = site.settings;
  const text = raw.replace(/<!--[\s\S]*?-->/g, "").trim();
  if (text.length < minPostLength) return `Body is too short (minimum is ${minPostLength} characters)`;
  if (raw.length > MAX_POST_LENGTH) {
    return `Body is limited to ${MAX_POST_LENGTH} characters; you entered ${raw.length}.`;
  }
  if (new Set(Buffer.from(text)).size < MIN_ENTROPY) return "Body seems unclear, is it a complete sentence?";
  return user.staff ? null : checkLiveMarkup(user, cook(raw, site.basePath));
}

export function checkReplyCount(user: User, topic: Topic): string | null {
  if (user.staff || user.username === topic.author) return null;
  const posts = publicPosts(topic);
  const own = posts.filter((post) => post.author === user.username);
  if (user.trustLevel === 0 && own.length >= 3) {
    return "We're sorry, but new users are temporarily limited to 3 replies in the same topic.";
  }
  const last = posts.at(-1);
  if (last && posts.slice(-3).every((post) => own.includes(post)) && canEdit(user, topic, last)) {
    return "No more than 3 consecutive replies are allowed. Please edit your previous reply, or wait for someone to reply to you.";
  }
  return null;
}

function checkLiveMarkup(user: User, cooked: string): string | null {
  const isNew = user.trustLevel === 0;
  const maxMentions = isNew ? 2 : 10;
  if (new Set(cooked.match(/class="mention">[^<]+/g)).size > maxMentions) {
    return `Sorry, ${isNew ? "new users" : "you"} can only mention ${maxMentions} users in a post.`;
  }
  if (!isNew) return null;
  if (/<a href="[^"]*\/uploads\/short-url\//.test(cooked)) return "Sorry, new users can't put attachments in posts.";
  return cooked.split("<a href=").length - 1 > 2 ? "Sorry, new users can only put 2 links in a post." : null;
}
