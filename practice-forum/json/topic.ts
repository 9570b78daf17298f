import type { Post, Topic } from "../core/model.ts";
import { canReply, type Viewer } from "../core/permissions.ts";
import { getPost, type Site, slugOf } from "../core/site.ts";
import { apiPostJson, archetypeOf, type Json, publicPosts, toIso, userJson } from "./post.ts";

export const CHUNK_SIZE = 20;

const STAFF_ABILITIES = [
  "can_edit",
  "can_delete",
  "can_move_posts",
  "can_remove_allowed_users",
  "can_convert_topic",
  "can_review_topic",
  "can_close_topic",
  "can_archive_topic",
  "can_split_merge_topic",
  "can_edit_staff_notes",
  "can_toggle_topic_visibility",
  "can_pin_unpin_topic",
  "can_moderate_category",
];

/** A topic as the REST API shows it to one account, with the first chunk of the posts that it sees. */
export function apiTopicJson(site: Site, topic: Topic, viewer: Viewer, visible: Post[], includeRaw: boolean): Json {
  const { created_by, last_poster, ...common } = webhookTopicJson(site, topic);
  return {
    ...common,
    post_stream: {
      posts: visible.slice(0, CHUNK_SIZE).map((post) => apiPostJson(site, post, viewer, includeRaw)),
      stream: visible.map((post) => post.id),
    },
    chunk_size: CHUNK_SIZE,
    highest_post_number: visible.at(-1)?.number,
    slow_mode_seconds: topic.slowModeSeconds,
    accepted_answer: acceptedAnswerJson(site, topic),
    details: {
      ...Object.fromEntries(STAFF_ABILITIES.map((ability) => [ability, viewer?.staff === true])),
      can_create_post: canReply(viewer, topic),
      can_reply_as_new_topic: viewer !== null,
      can_remove_self_id: viewer?.id,
      notification_level: 1,
      created_by,
      last_poster,
    },
    timeline_lookup: [],
    suggested_topics: [],
    actions_summary: [],
    bookmarks: [],
    has_summary: false,
    show_read_indicator: false,
    image_url: null,
    draft: null,
    draft_key: `topic_${topic.id}`,
    draft_sequence: 0,
    topic_timer: null,
    slow_mode_enabled_until: null,
    message_bus_last_id: 0,
  };
}

export function webhookTopicJson(site: Site, topic: Topic): Json {
  const [first] = topic.posts;
  const posts = publicPosts(topic);
  const last = posts.at(-1) ?? first;
  const createdBy = userJson(site, topic.author);
  return {
    id: topic.id,
    title: topic.title,
    fancy_title: topic.title,
    slug: slugOf(topic),
    archetype: archetypeOf(topic),
    category_id: topic.categoryId,
    tags: [],
    tags_descriptions: {},
    visible: true,
    closed: topic.closed,
    archived: false,
    user_id: createdBy.id,
    created_by: createdBy,
    last_poster: userJson(site, last.author),
    created_at: toIso(first.createdAt),
    last_posted_at: toIso(last.createdAt),
    deleted_at: toIso(first.deletedAt),
    deleted_by: null,
    has_deleted: topic.posts.some((post) => post.deletedAt !== null),
    posts_count: posts.length,
    highest_post_number: topic.highestNumber,
    reply_count: posts.filter((post) => post.replyTo !== null).length,
    participant_count: new Set(posts.map((post) => post.author)).size,
    word_count: 0,
    like_count: 0,
    views: 0,
    bookmarked: false,
    featured_link: null,
    thumbnails: null,
    pinned: false,
    pinned_at: null,
    pinned_globally: false,
    pinned_until: null,
    unpinned: null,
  };
}

function acceptedAnswerJson(site: Site, topic: Topic): Json | undefined {
  if (topic.solutionPostId === null) return undefined;
  const post = getPost(site, topic.solutionPostId);
  return { post_number: post.number, username: post.author, excerpt: post.raw.slice(0, 300) };
}
