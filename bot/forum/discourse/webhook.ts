import { createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import type { Notice, Webhook, WebhookReader } from "../port.ts";
import { listedPostSchema, toNotice, topicFieldsSchema } from "./schemas.ts";

const postEventSchema = z.object({ post: listedPostSchema });
const topicEventSchema = z.object({ topic: topicFieldsSchema });

// `topic_created` is left out: the first post has its own event, which carries the text.
const READERS = new Map<unknown, (body: unknown) => Notice>([
  ["post_created", (body) => toNotice(postEventSchema.parse(body).post, "created")],
  ["post_edited", (body) => toNotice(postEventSchema.parse(body).post, "edited")],
  ["post_recovered", (body) => toNotice(postEventSchema.parse(body).post, "edited")],
  ["post_destroyed", (body) => toNotice(postEventSchema.parse(body).post, "removed")],
  ["topic_edited", readTopicEvent],
  ["topic_recovered", readTopicEvent],
]);

export function createWebhookReader(secret: string): WebhookReader {
  return {
    path: "/webhooks/discourse",
    forumName: "Discourse",
    secretSetting: "DISCOURSE_WEBHOOK_SECRET",
    read: (headers, body) => readWebhook(headers, body, secret),
  };
}

/** The body is JSON whatever its content type says, and the signature covers its exact bytes. */
export function readWebhook(headers: IncomingHttpHeaders, body: Buffer, secret: string): Webhook {
  if (!isSigned(headers["x-discourse-event-signature"], body, secret)) return { state: "unsigned" };
  try {
    const json: unknown = JSON.parse(body.toString());
    const read = READERS.get(headers["x-discourse-event"]);
    return read ? { state: "notice", notice: read(json) } : { state: "ignored" };
  } catch {
    return { state: "unreadable" };
  }
}

function isSigned(signature: string | string[] | undefined, body: Buffer, secret: string): boolean {
  if (typeof signature !== "string") return false;
  const given = Buffer.from(signature);
  const expected = Buffer.from(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

function readTopicEvent(body: unknown): Notice {
  const { topic } = topicEventSchema.parse(body);
  return {
    change: "edited",
    topicId: topic.id,
    title: topic.title,
    categoryId: topic.category_id ?? null,
    private: topic.archetype === "private_message",
    createdAt: topic.created_at,
    post: null,
  };
}
