import type { ListedPost, Post } from "../port.ts";
import { readHtml, type Site } from "./html.ts";
import { readOwnSource } from "./markup.ts";
import { describeFlarum } from "./profile.ts";
import type { DiscussionResource, PostResource, PostsDocument, UserResource } from "./schemas.ts";

/** What the client learns when it checks its key, and the groups that count as staff. */
export type Session = Site & { assetsUrl?: string; staffGroups: readonly number[] };

/** The posts that Flarum adds when a topic changes. A new title or tag can bring a topic into scope. */
const TOPIC_CHANGES: Record<string, ListedPost["change"]> = {
  discussionRenamed: "edited",
  discussionTagged: "edited",
  discussionLocked: "status",
};

export function toPost(
  resource: PostResource,
  topicId: number,
  users: Map<number, UserResource>,
  session: Session,
): Post {
  const { number, createdAt, editedAt, contentType, content, contentHtml, canEdit, isHidden, isApproved } =
    resource.attributes;
  const user = users.get(resource.relationships.user?.data ?? 0);
  const isOwn = user?.attributes.username === session.bot.username;
  const { text, marker, uploads, mentionedPost } = readHtml(contentHtml ?? "", session);
  const parent = session.urls.map((url) => describeFlarum(url).links.parse(mentionedPost ?? "")).find(Boolean);
  return {
    id: resource.id,
    number,
    author: user?.attributes.username ?? "",
    staff: user?.relationships.groups?.data.some((group) => session.staffGroups.includes(group)) ?? false,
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
  session: Session,
): ListedPost[] {
  // With a filter of several tags, Flarum lists a post once for each that its topic has.
  const resources = new Map(data.map((resource) => [resource.id, resource]));
  const listed = [...resources.values()].flatMap((resource): ListedPost[] => {
    const topic = included.discussions.get(resource.relationships.discussion?.data ?? 0);
    if (!topic || !isVisible(topic)) return [];
    const { id, number, author, staff, kind, text, uploads, createdAt, updatedAt, hidden } = toPost(
      resource,
      topic.id,
      included.users,
      session,
    );
    if (hidden) return [];
    const { title, isPrivateDiscussion = false, hasBestAnswer: solved } = topic.attributes;
    const notice = { id, topicId: topic.id, title, categoryId, private: isPrivateDiscussion, createdAt, solved };
    const change = TOPIC_CHANGES[resource.attributes.contentType];
    if (change) return [{ ...notice, change, post: null }];
    return [{ ...notice, change: "created", post: { id, number, author, staff, kind, text, uploads, updatedAt } }];
  });
  // Times are whole seconds, and Flarum lists the posts of one second oldest first.
  return listed.sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);
}

export function isVisible({ attributes }: DiscussionResource): boolean {
  return !attributes.isHidden && attributes.isApproved !== false;
}
