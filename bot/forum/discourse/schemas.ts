import { z } from "zod";
import type { Notice, Post } from "../port.ts";
import { splitMarker } from "./markup.ts";
import { findUploads } from "./uploads.ts";

// Each schema asks only for what the bot uses: releases and plug-ins differ in the rest.

const id = z.int().positive();
const time = z.string().transform(Date.parse).pipe(z.number());
/** Type 2 is a public post in staff colour. Type 3 is a small action, such as "closed this topic". */
const POST_KINDS: Record<number, Post["kind"]> = { 1: "regular", 2: "regular", 4: "whisper" };

const commonSchema = z.object({
  id,
  post_number: id,
  post_type: z.number(),
  // Null once the author's account is deleted.
  username: z.string().nullish(),
  raw: z.string().nullish(),
  staff: z.boolean().nullish(),
  created_at: time,
  updated_at: time,
});

const postSchema = commonSchema.extend({
  // Discourse's API description gives this as a string in some responses.
  reply_to_post_number: z.coerce.number().nullish(),
  can_edit: z.boolean().nullish(),
  hidden: z.boolean().nullish(),
  deleted_at: z.string().nullish(),
  user_deleted: z.boolean().nullish(),
  accepted_answer: z.boolean().nullish(),
});

/** A post as webhooks and the list of latest posts give it: with a few fields of its topic. */
export const listedPostSchema = commonSchema.extend({
  topic_id: id,
  topic_title: z.string().nullish(),
  topic_archetype: z.string().nullish(),
  category_id: z.number().nullish(),
  topic_accepted_answer: z.boolean().nullish(),
});

const answerSchema = z.object({ post_number: z.number().nullish() });

export const topicFieldsSchema = z.object({
  id,
  title: z.string(),
  archetype: z.string(),
  category_id: z.number().nullish(),
  created_at: time,
});

export const topicSchema = topicFieldsSchema.omit({ created_at: true }).extend({
  closed: z.boolean(),
  archived: z.boolean(),
  deleted_at: z.string().nullish(),
  slow_mode_seconds: z.number().nullish(),
  accepted_answer: answerSchema.nullish(),
  // Newer releases give a list instead.
  accepted_answers: z.array(answerSchema).nullish(),
  post_stream: z.object({ posts: z.array(postSchema), stream: z.array(id) }),
});

export const topicPostsSchema = z.object({ post_stream: z.object({ posts: z.array(postSchema) }) });
export const latestPostsSchema = z.object({ latest_posts: z.array(listedPostSchema) });
export const createdSchema = z.union([z.object({ action: z.literal("enqueued") }), z.object({ id })]);
export const editedSchema = z.object({ post: z.object({ id }) });

export function toPost(post: z.infer<typeof postSchema>, forumUrl: string): Post {
  const source = post.raw ?? "";
  return {
    ...readCommonFields(post, forumUrl),
    marker: splitMarker(source).marker,
    source,
    editable: post.can_edit ?? true,
    replyTo: post.reply_to_post_number ?? null,
    createdAt: post.created_at,
    hidden: post.hidden ?? false,
    deleted: Boolean(post.deleted_at || post.user_deleted),
  };
}

export function toNotice(post: z.infer<typeof listedPostSchema>, change: Notice["change"], forumUrl: string): Notice {
  return {
    change,
    topicId: post.topic_id,
    title: post.topic_title ?? "",
    categoryId: post.category_id ?? null,
    private: post.topic_archetype === "private_message",
    createdAt: post.created_at,
    post: typeof post.raw === "string" ? readCommonFields(post, forumUrl) : null,
  };
}

function readCommonFields(post: z.infer<typeof commonSchema>, forumUrl: string): NonNullable<Notice["post"]> {
  return {
    id: post.id,
    number: post.post_number,
    author: post.username ?? "",
    staff: post.staff ?? false,
    kind: POST_KINDS[post.post_type] ?? "action",
    text: splitMarker(post.raw ?? "").text,
    uploads: findUploads(post.raw ?? "", forumUrl),
    updatedAt: post.updated_at,
  };
}
