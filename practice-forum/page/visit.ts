import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Post, Topic, User } from "../core/model.ts";
import { canSeePost, canSeeTopic } from "../core/permissions.ts";
import { getUser, type Site } from "../core/site.ts";
import { type Phrases, phrases } from "./phrases.ts";

export const roles = ["asker", "member", "moderator"] as const;

/** Who is looking, and in which language. Both travel in the URL, so each tab can play its own role. */
export interface Visit {
  site: Site;
  user: User;
  language: keyof typeof phrases;
  say: Phrases;
}

/** A request that the page turns down, with the phrase that says why. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly phrase: keyof Phrases,
  ) {
    super(phrase);
  }
}

const visitQuery = z.object({
  as: z.enum(roles).catch("asker"),
  lang: z.enum(["en", "zh"]).optional().catch(undefined),
});
export const idParams = z.object({ id: z.string().transform(Number) });

export function readVisit(site: Site, request: FastifyRequest): Visit {
  const { as, lang } = visitQuery.parse(request.query);
  const language = lang ?? (request.headers["accept-language"]?.startsWith("zh") ? "zh" : "en");
  return { site, user: getUser(site, as), language, say: phrases[language] };
}

export function requestedTopic({ site, user }: Visit, request: FastifyRequest): Topic {
  const topic = site.topics[idParams.parse(request.params).id - 1];
  if (!topic || !canSeeTopic(user, topic)) throw new Refusal(404, "notFound");
  return topic;
}

export function findPost({ user }: Visit, topic: Topic, number: number | undefined): Post | undefined {
  return topic.posts.find((post) => post.number === number && canSeePost(user, post));
}

export function link({ site, user, language }: Visit, path: string, query: Record<string, string> = {}): string {
  return `${site.basePath}${path}?${new URLSearchParams({ as: user.username, lang: language, ...query })}`;
}
