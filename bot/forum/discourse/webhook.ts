import { createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import type { Notice, Webhook, WebhookReader } from "../port.ts";
import { listedPostSchema, toNotice, topicFieldsSchema } from "./schemas.ts";

type Reader = (body: unknown, forumUrl: string) => Notice;

const postEventSchema = z.object({ post: listedPostSchema });
const solvedEventSchema = z.object({ solved: listedPostSchema });
const topicEventSchema = z.object({ topic: topicFieldsSchema });

// `topic_created` is left out: the first post has its own event, which carries the text.
const READERS = new Map<unknown, Reader>([
  ["post_created", readPostEvent("created")],
  ["post_edited", readPostEvent("edited")],
  ["post_recovered", readPostEvent("edited")],
  ["post_destroyed", readPostEvent("removed")],
  ["topic_edited", readTopicEvent("edited")],
  ["topic_recovered", readTopicEvent("edited")],
  ["topic_destroyed", readTopicEvent("removed")],
  ["topic_closed_status_updated", readTopicEvent("status")],
  ["topic_archived_status_updated", readTopicEvent("status")],
  ["accepted_solution", readSolvedEvent],
  ["unaccepted_solution", readSolvedEvent],
]);

export function createWebhookReader(secret: string, forumUrl: string): WebhookReader {
  return {
    path: "/webhooks/discourse",
    forumName: "Discourse",
    secretSetting: "DISCOURSE_WEBHOOK_SECRET",
    read: (headers, body) => readWebhook(headers, body, secret, forumUrl),
  };
}

/** The body is JSON whatever its content type says, and the signature covers its exact bytes. */
function readWebhook(headers: IncomingHttpHeaders, body: Buffer, secret: string, forumUrl: string): Webhook {
  if (!isSigned(headers["x-discourse-event-signature"], body, secret)) return { state: "unsigned" };
  try {
    const json: unknown = JSON.parse(body.toString());
    if (typeof json === "object" && json !== null && "ping" in json) return { state: "ignored", ping: true };
    const read = READERS.get(headers["x-discourse-event"]);
    return read ? { state: "notice", notice: read(json, forumUrl) } : { state: "ignored" };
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

function readPostEvent(change: Notice["change"]): Reader {
  return (body, forumUrl) => toNotice(postEventSchema.parse(body).post, change, forumUrl);
}

/** The body is the answer, which is often the bot's own post, but what has changed is its topic. */
function readSolvedEvent(body: unknown, forumUrl: string): Notice {
  return { ...toNotice(solvedEventSchema.parse(body).solved, "status", forumUrl), post: null };
}

function readTopicEvent(change: Notice["change"]): Reader {
  return (body) => {
    const { topic } = topicEventSchema.parse(body);
    return {
      change,
      topicId: topic.id,
      title: topic.title,
      categoryId: topic.category_id ?? null,
      private: topic.archetype === "private_message",
      createdAt: topic.created_at,
      post: null,
    };
  };
}
