import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Post, Topic, User } from "../core/model.ts";
import { acceptSolution, deletePost, recoverPost, setClosed, withdrawSolution } from "../core/moderation.ts";
import { canEdit, canReply } from "../core/permissions.ts";
import { addReply, openTopic, revisePost } from "../core/posting.ts";
import type { Site } from "../core/site.ts";
import { findPost, Refusal, requestedTopic, type Visit } from "./visit.ts";

export const MAX_POST_LENGTH = 32_000;

// Browsers send a form's line breaks as CRLF; Discourse's composer sends LF.
const raw = z
  .string()
  .transform((text) => text.replaceAll("\r\n", "\n"))
  .pipe(z.string().max(MAX_POST_LENGTH).regex(/\S/));
const postNumber = z.coerce.number().int();
const topicForm = z.object({ title: z.string().trim().min(1).max(255), raw });
const replyForm = z.object({ raw, post: postNumber.optional(), whisper: z.stringbool().default(false) });
const editForm = z.object({ raw, post: postNumber });
const pressForm = z.object({ button: z.string(), post: postNumber });

/** Each form's handler gives the post that the browser should show next. */
export const forms: Record<string, (visit: Visit, request: FastifyRequest) => Post> = {
  "/page/topics": ({ site, user }, request) =>
    openTopic(site, { ...topicForm.parse(request.body), author: user.username }),

  "/page/topics/:id/reply": (visit, request) => {
    const { site, user } = visit;
    const topic = requestedTopic(visit, request);
    const { raw, post, whisper } = replyForm.parse(request.body);
    if (!canReply(user, topic)) throw new Refusal(403, "noReplies");
    if (whisper && !user.staff) throw new Refusal(403, "notAllowed");
    return addReply(site, topic, {
      raw,
      whisper,
      author: user.username,
      replyTo: findPost(visit, topic, post)?.number,
    });
  },

  "/page/topics/:id/edit": (visit, request) => {
    const topic = requestedTopic(visit, request);
    const form = editForm.parse(request.body);
    const post = findPost(visit, topic, form.post);
    if (!post || !canEdit(visit.user, post)) throw new Refusal(403, "notAllowed");
    revisePost(visit.site, post, { raw: form.raw });
    return post;
  },

  "/page/topics/:id/press": (visit, request) => {
    const topic = requestedTopic(visit, request);
    const form = pressForm.parse(request.body);
    const post = findPost(visit, topic, form.post);
    if (!post) throw new Refusal(404, "notFound");
    const target = { site: visit.site, user: visit.user, topic, post };
    const button = offeredButtons(target).find(({ name }) => name === form.button);
    if (!button) throw new Refusal(403, "notAllowed");
    button.press(target);
    return post;
  },
};

interface Target {
  site: Site;
  user: User;
  topic: Topic;
  post: Post;
}

interface Button {
  name: "solve" | "unsolve" | "delete" | "recover" | "close" | "reopen";
  isOffered(target: Target): boolean;
  press(target: Target): void;
}

const buttons: Button[] = [
  {
    name: "solve",
    isOffered: ({ user, topic, post }) =>
      ownsTopic(user, topic) && topic.solutionPostId === null && post.number > 1 && isPublic(post),
    press: ({ site, post }) => acceptSolution(site, post),
  },
  {
    name: "unsolve",
    isOffered: ({ user, topic, post }) => ownsTopic(user, topic) && topic.solutionPostId === post.id,
    press: ({ site, topic }) => withdrawSolution(site, topic),
  },
  {
    name: "delete",
    isOffered: ({ user, post }) => post.deletedAt === null && canEdit(user, post),
    press: ({ site, user, post }) => deletePost(site, post, user.username),
  },
  {
    name: "recover",
    isOffered: ({ user, post }) =>
      post.deletedAt === null ? post.withdrawnRaw !== null && post.author === user.username : user.staff,
    press: ({ site, post }) => recoverPost(site, post),
  },
  {
    name: "close",
    isOffered: ({ user, topic, post }) => user.staff && post.number === 1 && !topic.closed,
    press: ({ site, topic }) => setClosed(site, topic, true),
  },
  {
    name: "reopen",
    isOffered: ({ user, topic, post }) => user.staff && post.number === 1 && topic.closed,
    press: ({ site, topic }) => setClosed(site, topic, false),
  },
];

/** The one-click actions under a post. The page shows these, and the server accepts no others. */
export function offeredButtons(target: Target): Button[] {
  return buttons.filter((button) => button.isOffered(target));
}

function ownsTopic(user: User, topic: Topic): boolean {
  return user.staff || user.username === topic.author;
}

function isPublic(post: Post): boolean {
  return post.type === "regular" && post.deletedAt === null;
}
