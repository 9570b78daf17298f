import { z } from "zod";
import type { Post } from "../core/model.ts";
import { canSeeTopic, type Viewer, visiblePosts } from "../core/permissions.ts";
import { getTopic, type Site } from "../core/site.ts";
import { apiPostJson, latestPostJson } from "../json/post.ts";
import { apiTopicJson, CHUNK_SIZE } from "../json/topic.ts";
import type { Endpoint } from "./gateway.ts";
import { notFound, ok } from "./responses.ts";

const LATEST_PAGE_SIZE = 50;

const integer = z.coerce.number().int();
const topicParams = z.object({ id: z.string().transform(Number) });
// Any value turns a switch on, even "false".
const isOn = z.string().optional().transform(Boolean);
const topicQuery = z.object({ include_raw: isOn, show_deleted: isOn });
const postsQuery = z.object({
  include_raw: isOn,
  "post_ids[]": z.union([z.array(integer), integer.transform((id) => [id])]).optional(),
});
const latestQuery = z.object({ before: integer.min(0).optional() });

export function readTopic(site: Site): Endpoint {
  return {
    action: "read-topic",
    scope: "topics:read",
    handle(request, viewer) {
      const { id } = topicParams.parse(request.params);
      const query = topicQuery.parse(request.query);
      const topic = site.topics[id - 1];
      if (!topic || !canSeeTopic(viewer, topic)) return notFound;
      // Even staff must ask for deleted replies.
      const posts = visiblePosts(viewer, topic).filter(
        ({ number, deletedAt }) => query.show_deleted || number === 1 || deletedAt === null,
      );
      return ok(apiTopicJson(site, topic, viewer, posts, query.include_raw));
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
  return topic.participants === null && topic.posts[0].deletedAt === null && canSeeTopic(viewer, topic);
}
