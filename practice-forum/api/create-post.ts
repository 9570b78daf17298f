import { z } from "zod";
import type { User } from "../core/model.ts";
import { holdPost } from "../core/moderation.ts";
import { addReply, normaliseRaw } from "../core/posting.ts";
import { getTopic, type Site } from "../core/site.ts";
import { apiPostJson } from "../json/post.ts";
import type { Endpoint } from "./gateway.ts";
import { type ApiResponse, forbidden, notLoggedIn, ok } from "./responses.ts";
import { checkReply, checkWords } from "./validations.ts";

const REPLAY_MS = 120_000;

const createBody = z.object({
  raw: z.string().transform(normaliseRaw),
  topic_id: z.coerce.number().int(),
  reply_to_post_number: z.coerce.number().int().optional(),
  whisper: z.union([z.boolean(), z.stringbool()]).default(false),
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
      if (!site.settings.replayProtection) return create(site, viewer, body);

      // Discourse also compares the user and the address, which are the same for every request here.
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
  const { raw, topic_id: topicId, reply_to_post_number: replyTo, whisper } = body;
  const refusal = checkWords(site, raw) ?? checkReply(site, user, site.topics[topicId - 1], raw);
  if (refusal) return { status: 422, body: { action: "create_post", errors: [refusal] } };

  const draft = { topicId, author: user.username, raw, whisper, replyTo };
  if (site.settings.requireApproval && !user.staff) {
    const pending = { id: holdPost(site, draft).id, raw, created_at: new Date().toISOString() };
    return ok({ action: "enqueued", success: true, pending_count: site.held.size, pending_post: pending });
  }
  return ok(apiPostJson(site, addReply(site, getTopic(site, topicId), draft), user, false));
}
