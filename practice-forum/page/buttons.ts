import type { Post, Topic, User } from "../core/model.ts";
import { acceptSolution, deletePost, recoverPost, setStatus, withdrawSolution } from "../core/moderation.ts";
import { canEdit } from "../core/permissions.ts";
import type { Site } from "../core/site.ts";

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
    isOffered: ({ user, topic, post }) => post.deletedAt === null && canEdit(user, topic, post),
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
    press: ({ site, topic }) => setStatus(site, topic, "closed", true),
  },
  {
    name: "reopen",
    isOffered: ({ user, topic, post }) => user.staff && post.number === 1 && topic.closed,
    press: ({ site, topic }) => setStatus(site, topic, "closed", false),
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
