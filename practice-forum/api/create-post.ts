import { z } from "zod";
import type { HeldPost, Post, User } from "../core/model.ts";
import { holdPost } from "../core/moderation.ts";
import { normaliseRaw, publishDraft } from "../core/posting.ts";
import { findCategory, type Site } from "../core/site.ts";
import { apiPostJson } from "../json/post.ts";
import type { Endpoint } from "./gateway.ts";
import { type ApiResponse, forbidden, invalidParameters, notLoggedIn, ok } from "./responses.ts";
import { checkBody, checkReplyCount, checkTopicOpen, checkWords } from "./validations.ts";

const REPLAY_MS = 120_000;
const DUPLICATE_MS = 300_000;

const flag = z.union([z.boolean(), z.stringbool()]).default(false);
const id = z.coerce.number().int().nullish();
const createBody = z.object({
  raw: z.string().transform(normaliseRaw),
  topic_id: id,
  reply_to_post_number: id,
  title: z.string().trim().default(""),
  category: id,
  whisper: flag,
  no_bump: flag,
  skip_validations: flag,
});
type CreateBody = z.infer<typeof createBody>;

export function createPost(site: Site): Endpoint {
  const results = new Map<string, { response: ApiResponse; at: number }>();
  return {
    action: "create-post",
    scope: "topics:write",
    handle(request, viewer) {
      if (!viewer) return notLoggedIn;
      const body = createBody.parse(request.body);
      if (body.whisper && !viewer.staff) return forbidden;
      if (body.no_bump && !viewer.staff && viewer.trustLevel < 4) return invalidParameters("no_bump");
      if (!site.settings.replayProtection) return create(site, viewer, body);

      // The key has one user and every client is on loopback, so neither tells requests apart.
      const key = JSON.stringify([request.headers["user-agent"], request.body]);
      const earlier = results.get(key);
      if (earlier && Date.now() - earlier.at < REPLAY_MS) return earlier.response;
      const response = create(site, viewer, body);
      results.set(key, { response, at: Date.now() });
      setTimeout(() => results.delete(key), REPLAY_MS).unref();
      return response;
    },
  };
}

function create(site: Site, user: User, body: CreateBody): ApiResponse {
  const refusal =
    checkWords(site, body.raw) ??
    checkDestination(site, user, body) ??
    (body.skip_validations ? null : checkContent(site, user, body));
  if (refusal) return { status: 422, body: { action: "create_post", errors: [refusal] } };

  const draft = toDraft(user, body);
  if (site.settings.requireApproval && !user.staff) {
    const pending = { id: holdPost(site, draft).id, raw: body.raw, created_at: new Date().toISOString() };
    return ok({ action: "enqueued", success: true, pending_count: site.held.size, pending_post: pending });
  }
  return ok(apiPostJson(site, publishDraft(site, draft), user, false));
}

function checkDestination(site: Site, user: User, { topic_id, title, category }: CreateBody): string | null {
  if (topic_id) return checkTopicOpen(user, site.topics[topic_id - 1]);
  if (!title) return "Title can't be blank";
  const target = findCategory(category ?? 1);
  return target && (user.staff || !target.staffOnly) ? null : "Category is invalid";
}

function checkContent(site: Site, user: User, { raw, topic_id }: CreateBody): string | null {
  const topic = site.topics[(topic_id ?? 0) - 1];
  const isSame = (post: Post): boolean =>
    post.author === user.username && post.raw === raw && Date.now() - post.createdAt < DUPLICATE_MS;
  const isDuplicate = site.settings.duplicateProtection && !user.staff && site.posts.some(isSame);
  return (
    checkBody(site, user, raw) ??
    (isDuplicate ? "Body is too similar to what you recently posted" : null) ??
    (topic ? checkReplyCount(user, topic) : null)
  );
}

function toDraft({ username: author }: User, body: CreateBody): HeldPost["draft"] {
  const { raw, topic_id, whisper, title } = body;
  return topic_id
    ? { topicId: topic_id, author, raw, whisper, replyTo: body.reply_to_post_number ?? undefined }
    : { title, author, raw, categoryId: body.category ?? undefined };
}
