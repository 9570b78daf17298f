import type { Post, Topic } from "../core/model.ts";
import { canEdit, canReadText, type Viewer } from "../core/permissions.ts";
import { findCategory, findPost, getTopic, getUser, type Site, slugOf, topicPath } from "../core/site.ts";
import { cookPost } from "../markdown/cook.ts";

export type Json = Record<string, unknown>;

const POST_TYPES = { regular: 1, "staff-color": 2, "small-action": 3, whisper: 4 };

const NO_AUTHOR = { user_id: null, username: null, name: null, display_username: null, avatar_template: null };

export function toIso(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

export function userJson(site: Site, username: string): Json {
  const avatar = `${site.basePath}/letter_avatar/${username}/{size}/1.png`;
  return { id: getUser(site, username).id, username, name: username, avatar_template: avatar };
}

export function publicPosts(topic: Topic): Post[] {
  return topic.posts.filter((post) => post.type !== "whisper" && post.deletedAt === null);
}

export function archetypeOf(topic: Topic): string {
  return topic.participants ? "private_message" : "regular";
}

/** A post as the REST API shows it to one account. */
export function apiPostJson(site: Site, post: Post, viewer: Viewer, includeRaw: boolean): Json {
  const topic = getTopic(site, post.topicId);
  const isReadable = canReadText(viewer, post);
  const isStaff = viewer?.staff === true;
  const yours = viewer?.username === post.author;
  return {
    ...commonJson(site, topic, post),
    raw: includeRaw && isReadable ? post.raw : undefined,
    cooked: isReadable ? cookPost(post, site.basePath) : "<p>This post is hidden.</p>",
    cooked_hidden: isReadable ? undefined : true,
    yours,
    can_edit: canEdit(viewer, post),
    can_delete: (isStaff || yours) && post.deletedAt === null,
    can_recover: isStaff && post.deletedAt !== null,
    can_see_hidden_post: isStaff || yours,
    can_wiki: isStaff,
    can_view_edit_history: site.settings.publicEditHistory || isStaff || yours,
    actions_summary: [],
    badges_granted: [],
    link_counts: [],
    read: true,
    readers_count: 0,
    draft_sequence: 0,
    flair_url: null,
    flair_bg_color: null,
    flair_color: null,
    flair_group_id: null,
    posts_count: publicPosts(topic).length,
    post_url: `${topicPath(site, topic)}/${post.number}`,
  };
}

export function latestPostJson(site: Site, post: Post, viewer: Viewer): Json {
  const topic = getTopic(site, post.topicId);
  return {
    ...apiPostJson(site, post, viewer, true),
    topic_title: topic.title,
    topic_html_title: topic.title,
    category_id: topic.categoryId,
    excerpt: post.raw.slice(0, 300),
    truncated: post.raw.length > 300,
  };
}

/** A webhook shows a post as the system user sees it, whatever the bot's account may read. */
export function webhookPostJson(site: Site, post: Post): Json {
  const topic = getTopic(site, post.topicId);
  const count = publicPosts(topic).length;
  return {
    ...commonJson(site, topic, post),
    raw: post.raw,
    cooked: cookPost(post, site.basePath),
    topic_title: topic.title,
    topic_archetype: archetypeOf(topic),
    topic_posts_count: count,
    topic_filtered_posts_count: count,
    category_id: topic.categoryId,
    category_slug: findCategory(topic.categoryId)?.slug,
  };
}

function commonJson(site: Site, topic: Topic, post: Post): Json {
  const author = getUser(site, post.author);
  const parent = findPost(topic, post.replyTo);
  return {
    ...userJson(site, post.author),
    id: post.id,
    topic_id: topic.id,
    topic_slug: slugOf(topic),
    post_number: post.number,
    post_type: POST_TYPES[post.type],
    action_code: post.actionCode ?? undefined,
    created_at: toIso(post.createdAt),
    updated_at: toIso(post.updatedAt),
    deleted_at: toIso(post.deletedAt),
    user_deleted: post.withdrawnRaw !== null,
    hidden: post.hidden,
    version: post.version,
    edit_reason: null,
    reply_to_post_number: post.replyTo,
    reply_to_user: parent && userJson(site, parent.author),
    reply_count: topic.posts.filter((other) => other.replyTo === post.number).length,
    user_id: author.id,
    display_username: author.username,
    trust_level: author.staff ? 4 : 1,
    staff: author.staff,
    moderator: author.staff,
    admin: false,
    accepted_answer: topic.solutionPostId === post.id,
    topic_accepted_answer: topic.solutionPostId !== null,
    user_title: null,
    primary_group_name: null,
    flair_name: null,
    wiki: false,
    bookmarked: false,
    quote_count: 0,
    incoming_link_count: 0,
    reads: 0,
    score: 0,
    reviewable_id: null,
    reviewable_score_count: 0,
    reviewable_score_pending_count: 0,
    ...(author.deleted && NO_AUTHOR),
  };
}
