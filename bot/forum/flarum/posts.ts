import type { ListedPost, Post } from "../port.ts";
import { readHtml, type Site } from "./html.ts";
import { readOwnSource } from "./markup.ts";
import { parseLink } from "./profile.ts";
import type { DiscussionResource, PostResource, PostsDocument, UserResource } from "./schemas.ts";

export type Context = Site & { staffGroups: readonly number[] };

/** After these a topic may be worth reading, though nobody wrote in it. */
const TOPIC_EDITS = ["discussionRenamed", "discussionTagged"];

export function toPost(
  resource: PostResource,
  topicId: number,
  users: Map<number, UserResource>,
  context: Context,
): Post {
  const { number, createdAt, editedAt, contentType, content, contentHtml, canEdit, isHidden, isApproved } =
    resource.attributes;
  const user = users.get(resource.relationships.user?.data ?? 0);
  const isOwn = user?.attributes.username === context.bot.username;
  const { text, marker, uploads, mentionedPost } = readHtml(contentHtml ?? "", context);
  const parent = context.urls.map((url) => parseLink(mentionedPost ?? "", url)).find(Boolean);
  return {
    id: resource.id,
    number,
    author: user?.attributes.username ?? "",
    staff: user?.relationships.groups?.data.some((group) => context.staffGroups.includes(group)) ?? false,
    kind: contentType === "comment" ? "regular" : "action",
    text: isOwn ? readOwnText(content, text, mentionedPost !== null) : text,
    marker,
    source: content ?? contentHtml ?? "",
    editable: isOwn && canEdit === true,
    editedByOther: Boolean(editedAt) && resource.relationships.editedUser?.data !== user?.id,
    uploads,
    replyTo: parent?.topicId === topicId ? parent.postNumber : null,
    createdAt,
    updatedAt: editedAt ?? createdAt,
    // A bot with a moderator's rights also sees other people's posts that wait for approval.
    hidden: isHidden === true || (isApproved === false && !isOwn),
    deleted: false,
  };
}

/** Without the line that says which post it answers. */
function readOwnText(source: string | undefined, fromHtml: string, isReply: boolean): string {
  if (source !== undefined) return readOwnSource(source);
  return isReply ? fromHtml.replace(/^@[^\n]*\n\n/, "") : fromHtml;
}

/** Newest first. A list does not give tags, so the caller says which category the posts are known to be in. */
export function toListedPosts(
  { data, included }: PostsDocument,
  categoryId: number | null,
  context: Context,
): ListedPost[] {
  // A post comes once for each tag of the filter that its topic has.
  const resources = new Map(data.map((resource) => [resource.id, resource]));
  const listed = [...resources.values()].flatMap((resource): ListedPost[] => {
    const topic = included.discussions.get(resource.relationships.discussion?.data ?? 0);
    if (!topic || !isVisible(topic)) return [];
    const { id, number, author, staff, kind, text, uploads, createdAt, updatedAt, hidden } = toPost(
      resource,
      topic.id,
      included.users,
      context,
    );
    if (hidden) return [];
    const { title, isPrivateDiscussion = false } = topic.attributes;
    const notice = { id, topicId: topic.id, title, categoryId, private: isPrivateDiscussion, createdAt, updatedAt };
    if (TOPIC_EDITS.includes(resource.attributes.contentType)) return [{ ...notice, change: "edited", post: null }];
    return [{ ...notice, change: "created", post: { id, number, author, staff, kind, text, uploads, updatedAt } }];
  });
  // Times are whole seconds, and Flarum lists the posts of one second oldest first.
  return listed.sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);
}

export function isVisible({ attributes }: DiscussionResource): boolean {
  return !attributes.isHidden && attributes.isApproved !== false;
}
