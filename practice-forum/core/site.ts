import { EventEmitter } from "node:events";
import type { Settings } from "../settings.ts";
import type { Category, ForumEvent, HeldPost, Post, Topic, Upload, User } from "./model.ts";

/** All that the forum knows. Topics and posts are never removed, so each sits at its id minus one. */
export interface Site {
  settings: Settings;
  botUsername: string;
  /** Empty, or a subfolder such as `/forum`. */
  basePath: string;
  /** Known once the server listens. */
  url: string;
  users: Map<string, User>;
  topics: Topic[];
  posts: Post[];
  held: Map<number, HeldPost>;
  lastHeldId: number;
  uploads: Map<string, Upload>;
  events: EventEmitter<{ event: [ForumEvent] }>;
}

const categories: readonly Category[] = [
  { id: 1, slug: "support", staffOnly: false },
  { id: 2, slug: "general", staffOnly: false },
  { id: 3, slug: "staff", staffOnly: true },
];

export function createSite(settings: Settings, botUsername: string, basePath: string): Site {
  return {
    settings,
    botUsername,
    basePath,
    url: "",
    users: new Map([["moderator", { id: 2, username: "moderator", staff: true }]]),
    topics: [],
    posts: [],
    held: new Map(),
    lastHeldId: 0,
    uploads: new Map(),
    events: new EventEmitter<{ event: [ForumEvent] }>().setMaxListeners(0),
  };
}

/** Any name is an account: one not seen before becomes an ordinary member. */
export function getUser(site: Site, username: string): User {
  if (username === site.botUsername) {
    return { id: 1, username, staff: site.settings.botIsStaff };
  }
  const user = site.users.get(username) ?? { id: site.users.size + 2, username, staff: false };
  site.users.set(username, user);
  return user;
}

export function getTopic(site: Site, id: number): Topic {
  const topic = site.topics[id - 1];
  if (!topic) throw new Error(`The practice forum has no topic ${id}`);
  return topic;
}

export function getPost(site: Site, id: number): Post {
  const post = site.posts[id - 1];
  if (!post) throw new Error(`The practice forum has no post ${id}`);
  return post;
}

export function findPost(topic: Topic, number: number | null | undefined): Post | undefined {
  return number ? topic.posts.find((post) => post.number === number) : undefined;
}

export function findCategory(id: number | null): Category | undefined {
  return categories.find((category) => category.id === id);
}

/** A title with no Latin letters gets the slug `topic`, as on a Chinese Discourse site. */
export function slugOf(topic: Topic): string {
  const words = topic.title.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.some((word) => /[a-z]/.test(word)) ? words.join("-") : "topic";
}

export function topicPath(site: Site, topic: Topic): string {
  return `${site.basePath}/t/${slugOf(topic)}/${topic.id}`;
}
