import { z } from "zod";
import type { Post } from "../core/model.ts";
import { canReadHistory, canSeePost, canSeeTopic, type Viewer, visiblePosts } from "../core/permissions.ts";
import { getTopic, type Site, slugOf, topicPath } from "../core/site.ts";
import { apiPostJson, latestPostJson } from "../json/post.ts";
import { apiTopicJson, CHUNK_SIZE } from "../json/topic.ts";
import type { Endpoint } from "./gateway.ts";
import { forbidden, notFound, ok, redirect } from "./responses.ts";

const LATEST_PAGE_SIZE = 50;

const integer = z.coerce.number().int();
const topicParams = z.object({ id: z.string().transform(Number), slug: z.string().optional() });
// Any value turns `include_raw` on, even "false".
const includeRaw = z.string().optional().transform(Boolean);
const topicQuery = z.object({ include_raw: includeRaw, page: integer.min(0).default(1) });
const postsQuery = z.object({
  include_raw: includeRaw,
  "post_ids[]": z.union([z.array(integer), integer.transform((id) => [id])]).optional(),
});
const latestQuery = z.object({ before: integer.min(0).optional() });

export function readTopic(site: Site): Endpoint {
  return {
    action: "read-topic",
    scope: "topics:read",
    handle(request, viewer) {
      const { id, slug } = topicParams.parse(request.params);
      const query = topicQuery.parse(request.query);
      const topic = site.topics[id - 1];
      if (!topic || !canSeeTopic(viewer, topic)) return notFound;

      const posts = visiblePosts(viewer, topic);
      const lastPage = Math.ceil(posts.length / CHUNK_SIZE);
      const canonical = `${topicPath(site, topic)}.json`;
      if (slug !== undefined && slug !== slugOf(topic)) return redirect(301, canonical);
      if (query.page > lastPage) return redirect(301, `${canonical}?page=${lastPage}`);
      const start = Math.max(query.page - 1, 0) * CHUNK_SIZE;
      return ok(apiTopicJson(site, topic, viewer, posts.slice(start, start + CHUNK_SIZE), query.include_raw));
    },
  };
}

export function readPosts(site: Site): Endpoint {
  return {
    action: "read-posts",
    scope: "topics:read",
    handle(request, viewer) {
      const { id } = topicParams.parse(request.params);
      const { "post_ids[]": ids, include_raw } = postsQuery.parse(request.query);
      const topic = site.topics[id - 1];
      if (!topic || !canSeeTopic(viewer, topic)) return notFound;

      const posts = visiblePosts(viewer, topic)
        .filter((post) => ids?.includes(post.id) ?? true)
        .slice(0, CHUNK_SIZE)
        .map((post) => apiPostJson(site, post, viewer, include_raw));
      return ok({ post_stream: { posts }, id });
    },
  };
}

/** Discourse gives the last edit as a difference in HTML. This gives the two texts. */
export function readLastRevision(site: Site): Endpoint {
  return {
    action: "other",
    scope: null,
    handle(request, viewer) {
      const post = site.posts[topicParams.parse(request.params).id - 1];
      const previous = post?.history.at(-1);
      if (!post || previous === undefined) return notFound;
      const isVisible = canSeeTopic(viewer, getTopic(site, post.topicId)) && canSeePost(viewer, post);
      if (!isVisible || !canReadHistory(site, viewer, post)) return forbidden;
      return ok({ post_id: post.id, current_version: post.version, body_changes: { previous, current: post.raw } });
    },
  };
}

export function listPosts(site: Site): Endpoint {
  return {
    action: "list-posts",
    scope: "posts:list",
    handle(request, viewer) {
      const before = latestQuery.parse(request.query).before || Number.POSITIVE_INFINITY;
      const page: Post[] = [];
      for (let id = Math.min(before - 1, site.posts.length); id > 0 && page.length < LATEST_PAGE_SIZE; id -= 1) {
        const post = site.posts[id - 1];
        if (post && isListed(site, post, viewer)) page.push(post);
      }
      return ok({ latest_posts: page.map((post) => latestPostJson(site, post, viewer)) });
    },
  };
}

function isListed(site: Site, post: Post, viewer: Viewer): boolean {
  if (post.type !== "regular" || post.hidden || post.deletedAt !== null) return false;
  const topic = getTopic(site, post.topicId);
  return topic.listed && topic.participants === null && topic.posts[0].deletedAt === null && canSeeTopic(viewer, topic);
}
