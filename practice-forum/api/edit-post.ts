import { z } from "zod";
import { deletePost } from "../core/moderation.ts";
import { canEdit, canSeePost, canSeeTopic, isPastEditWindow } from "../core/permissions.ts";
import { normaliseRaw, revisePost } from "../core/posting.ts";
import { getTopic, type Site } from "../core/site.ts";
import { apiPostJson } from "../json/post.ts";
import type { Endpoint } from "./gateway.ts";
import { type ApiResponse, forbidden, notFound, notLoggedIn, ok } from "./responses.ts";
import { checkBody, checkWords } from "./validations.ts";

const editParams = z.object({ id: z.string().transform(Number) });
const editBody = z.object({
  post: z.object({
    raw: z.string().transform(normaliseRaw),
    original_text: z.string().optional(),
    raw_old: z.string().optional(),
  }),
});

export function editPost(site: Site): Endpoint {
  return {
    action: "edit-post",
    scope: "posts:edit",
    handle(request, viewer) {
      if (!viewer) return notLoggedIn;
      const { raw, raw_old, original_text = raw_old } = editBody.parse(request.body).post;
      const post = site.posts[editParams.parse(request.params).id - 1];
      if (!post || (post.deletedAt !== null && !viewer.staff)) return notFound;

      const topic = getTopic(site, post.topicId);
      if (!canSeeTopic(viewer, topic) || !canSeePost(viewer, post)) return forbidden;
      if (post.author === viewer.username && isPastEditWindow(viewer, post)) {
        return refuse(422, "That post was created too long ago. It can no longer be edited or deleted.");
      }
      if (!canEdit(viewer, post)) return forbidden;
      if (original_text && original_text !== post.raw) {
        return refuse(409, "That post was edited by another user and your changes can no longer be saved.");
      }
      if (topic.slowModeSeconds > 0 && !viewer.staff) return refuse(422, "This topic is in slow mode.");
      const refusal = checkWords(site, raw) ?? checkBody(site, viewer, raw);
      if (refusal) return refuse(422, refusal);

      revisePost(site, post, { raw });
      return ok({ post: apiPostJson(site, post, viewer, true) });
    },
  };
}

export function removePost(site: Site): Endpoint {
  return {
    action: "other",
    scope: "posts:delete",
    handle(request, viewer) {
      if (!viewer) return notLoggedIn;
      const post = site.posts[editParams.parse(request.params).id - 1];
      if (!post || post.deletedAt !== null) return notFound;
      if (!viewer.staff && post.author !== viewer.username) return forbidden;
      deletePost(site, post, viewer.username);
      return ok("");
    },
  };
}

function refuse(status: number, message: string): ApiResponse {
  return { status, body: { errors: [message] } };
}
