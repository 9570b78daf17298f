import { z } from "zod";
import { isForumError } from "../errors.ts";
import { createHttp, type Http } from "../http.ts";
import type { Account, Connection, ForumClient, ListedPost, Thread } from "../port.ts";
import { describeApi } from "./api.ts";
import { embedMarker } from "./markup.ts";
import {
  createdSchema,
  editedSchema,
  latestPostsSchema,
  toNotice,
  toPost,
  topicPostsSchema,
  topicSchema,
} from "./schemas.ts";
import { locateUpload } from "./uploads.ts";

const POSTS_PER_REQUEST = 20;
const IDS_PER_PAGE = 50;

/** Apart from `removePost`, it calls only what the scopes topics:read, topics:write, posts:edit and posts:list allow. */
export function createDiscourse(options: Account & Connection): ForumClient {
  const url = options.url.replace(/\/+$/, "");
  const http = createHttp(describeApi(url, options.apiKey, options.username), options);

  async function fetchPage(before: number | null): Promise<ListedPost[]> {
    const path = before === null ? "posts.json" : `posts.json?before=${before}`;
    const { latest_posts } = await http.call("GET", path, latestPostsSchema);
    return latest_posts.map((post) => ({
      ...toNotice(post, "created", url),
      id: post.id,
      solved: post.topic_accepted_answer ?? false,
    }));
  }

  /** With the site setting `detailed_404`, a private topic gets a 403, just as a bad key does. */
  async function canReadAnotherTopic(topicId: number): Promise<boolean> {
    const other = (await fetchPage(null)).find((post) => post.topicId !== topicId);
    return other !== undefined && (await http.get(`t/${other.topicId}.json`)).status === 200;
  }

  return {
    async readThread(topicId) {
      try {
        return await readThread(http, url, topicId);
      } catch (error) {
        if (!isForumError(error, "refused")) throw error;
        if (error.status === 404 || error.status === 410) return null;
        if (error.status === 403 && (await canReadAnotherTopic(topicId))) return null;
        throw error;
      }
    },

    // No granular scope covers reading posts by their ids, so this reads the page of latest posts that holds the first.
    async findPosts(ids) {
      const [first = 0] = ids;
      const before = first + IDS_PER_PAGE - 1;
      const page = new Map((await fetchPage(before)).map((post) => [post.id, post]));
      const lowest = Math.min(first, ...page.keys());
      return new Map(ids.filter((id) => id >= lowest && id < before).map((id) => [id, page.get(id) ?? null]));
    },

    async listPosts(before) {
      const posts = await fetchPage(before);
      // Older releases list a range of ids, whose posts may all be gone, so an empty page is not the end.
      const next = posts.length > 0 ? Math.min(...posts.map(({ id }) => id)) : (before ?? 0) - IDS_PER_PAGE;
      return { posts, next: next > 1 && next < (before ?? Infinity) ? next : null };
    },

    async createPost(post, beforeSend) {
      const json = {
        topic_id: post.topicId,
        raw: embedMarker(post),
        // As in Discourse's own composer, an answer to the first post is a reply to the topic.
        ...(post.replyTo > 1 && { reply_to_post_number: post.replyTo }),
        // Some releases compare this parameter with the string.
        ...(post.whisper && { whisper: "true" }),
      };
      const created = await http.call("POST", "posts.json", createdSchema, { json, beforeSend });
      return "id" in created ? { state: "posted", postId: created.id } : { state: "held" };
    },

    async editPost({ id, source }, content) {
      // Older releases call `original_text` `raw_old`.
      const json = { post: { raw: embedMarker(content), original_text: source, raw_old: source } };
      await http.call("PUT", `posts/${id}.json`, editedSchema, { json });
    },

    async removePost(id) {
      await http.call("DELETE", `posts/${id}.json`, z.unknown());
    },

    // No granular scope covers uploads, so they are fetched as a guest.
    download: (upload, maxBytes) => http.download(locateUpload(upload), maxBytes),
    close: http.close,
  };
}

async function readThread(http: Http, url: string, topicId: number): Promise<Thread | null> {
  // Staff who ask are also shown deleted posts, so a deleted reply is known without Redis.
  const query = "include_raw=true&show_deleted=true";
  const topic = await http.call("GET", `t/${topicId}.json?${query}`, topicSchema);
  // Staff can still read a deleted topic.
  if (topic.deleted_at) return null;

  const fetched = [...topic.post_stream.posts];
  const present = new Set(fetched.map(({ id }) => id));
  const missing = topic.post_stream.stream.filter((id) => !present.has(id));
  for (let start = 0; start < missing.length; start += POSTS_PER_REQUEST) {
    const ids = missing.slice(start, start + POSTS_PER_REQUEST).map((id) => `post_ids[]=${id}`);
    const more = await http.call("GET", `t/${topicId}/posts.json?${ids.join("&")}&${query}`, topicPostsSchema);
    fetched.push(...more.post_stream.posts);
  }

  const accepted = topic.accepted_answer ?? topic.accepted_answers?.[0] ?? fetched.find((post) => post.accepted_answer);
  const byId = new Map(fetched.map((post) => [post.id, toPost(post, url)]));
  return {
    id: topic.id,
    title: topic.title,
    categoryId: topic.category_id ?? null,
    private: topic.archetype === "private_message",
    closed: topic.closed,
    archived: topic.archived,
    solution: accepted?.post_number ?? null,
    slowModeMs: (topic.slow_mode_seconds ?? 0) * 1000,
    posts: [...byId.values()].sort((a, b) => a.number - b.number),
  };
}
