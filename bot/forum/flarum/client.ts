import { ForumError } from "../errors.ts";
import { createHttp } from "../http.ts";
import type { Account, Connection, ForumClient, ListedPost, NewPost, Post, Thread } from "../port.ts";
import { isSameName } from "../scope.ts";
import { describeApi, WRONG_KEY } from "./api.ts";
import { embedMarker, findReplyLine, writeReplyLine } from "./markup.ts";
import { isVisible, type Session, toListedPosts, toPost } from "./posts.ts";
import {
  discussionDocument,
  findActor,
  forumDocument,
  type PostsDocument,
  postsDocument,
  savedDocument,
} from "./schemas.ts";
import { locateUpload } from "./uploads.ts";

export type FlarumOptions = Account &
  Connection & {
    staffGroups: readonly number[];
    /** The ids of the tags that the bot watches, or null for all. */
    tags: readonly number[] | null;
  };

type Parent = Pick<Post, "id" | "number" | "author">;

/** The most that Flarum gives in one response. */
const PAGE_SIZE = 50;
const MAX_REMEMBERED_THREADS = 32;

/** Does only what an ordinary member may. */
export function createFlarum(options: FlarumOptions): ForumClient {
  const { url, username, staffGroups, tags } = options;
  const http = createHttp(describeApi(url, options.apiKey), options);
  const tagFilter = tags ? `&filter[tag]=${tags.join(",")}` : "";
  // A reply names the id and author of the post that it answers. Remembering them saves a second read of the thread.
  const recentThreads = new Map<number, Parent[]>();
  let signingIn: Promise<Session> | undefined;

  /** Flarum treats a wrong key as a guest, who may see an empty forum. So the key is checked before the first read. */
  function signIn(): Promise<Session> {
    signingIn ??= checkKey().catch((error: unknown) => {
      signingIn = undefined;
      throw error;
    });
    return signingIn;
  }

  async function checkKey(): Promise<Session> {
    const forum = await http.call("GET", "api", forumDocument);
    const bot = findActor(forum)?.attributes;
    if (!bot) throw new ForumError("refused", WRONG_KEY);
    // Under another name the bot would not know its own posts, and would repeat them.
    if (!isSameName(bot.username, username)) {
      throw new ForumError(
        "refused",
        `FLARUM_API_KEY belongs to ${bot.username}, but FLARUM_API_USERNAME is ${username}`,
      );
    }
    return {
      urls: [url, forum.data.attributes.baseUrl].map((address) => address.replace(/\/+$/, "")),
      assetsUrl: forum.data.attributes.assetsBaseUrl,
      bot,
      staffGroups,
    };
  }

  function fetchPosts(query: string): Promise<PostsDocument> {
    return http.call("GET", `api/posts?${query}&page[limit]=${PAGE_SIZE}`, postsDocument);
  }

  async function readThread(topicId: number): Promise<Thread | null> {
    const session = await signIn();
    const document = await http.call("GET", `api/discussions/${topicId}`, discussionDocument).catch(async (error) => {
      if (!(error instanceof ForumError) || error.status !== 404) throw error;
      // A revoked key gets a 404 too, and must not be taken for a deleted topic.
      await checkKey();
      return null;
    });
    if (!document || !isVisible(document.data)) return null;

    const { attributes, relationships } = document.data;
    const ids = relationships.posts?.data ?? [];
    const posts = new Map<number, Post>();
    for (const resource of document.included.posts.values()) {
      // A post that is included only because it mentions another lacks most of its fields. Early builds of Flarum 2
      // give the last poster without groups, which tell who is staff.
      const author = document.included.users.get(resource.relationships.user?.data ?? 0);
      if (resource.attributes.canEdit !== undefined && (!author || author.relationships.groups)) {
        posts.set(resource.id, toPost(resource, topicId, document.included.users, session));
      }
    }
    const missing = ids.filter((id) => !posts.has(id));
    for (let start = 0; start < missing.length; start += PAGE_SIZE) {
      const { data, included } = await fetchPosts(`filter[id]=${missing.slice(start, start + PAGE_SIZE).join(",")}`);
      for (const resource of data) posts.set(resource.id, toPost(resource, topicId, included.users, session));
    }

    const ordered = ids.flatMap((id) => posts.get(id) ?? []).sort((a, b) => a.number - b.number);
    remember(topicId, ordered);
    const topicTags = relationships.tags?.data ?? [];
    return {
      id: topicId,
      title: attributes.title,
      categoryId: topicTags.find((tag) => tags?.includes(tag)) ?? topicTags[0] ?? null,
      private: attributes.isPrivateDiscussion ?? false,
      closed: attributes.isLocked ?? false,
      archived: false,
      solution: posts.get(relationships.bestAnswerPost?.data ?? 0)?.number ?? null,
      slowModeMs: 0,
      posts: ordered,
    };
  }

  function remember(topicId: number, posts: Post[]): void {
    recentThreads.delete(topicId);
    recentThreads.set(
      topicId,
      posts.map(({ id, number, author }) => ({ id, number, author })),
    );
    const [oldest = 0] = recentThreads.keys();
    if (recentThreads.size > MAX_REMEMBERED_THREADS) recentThreads.delete(oldest);
  }

  async function findParent({ topicId, replyTo }: NewPost): Promise<Parent | undefined> {
    const posts = recentThreads.get(topicId) ?? (await readThread(topicId))?.posts;
    return posts?.find(({ number }) => number === replyTo);
  }

  async function findPosts(ids: readonly number[]): Promise<Map<number, ListedPost | null>> {
    const session = await signIn();
    const asked = ids.slice(0, PAGE_SIZE);
    const query = `filter[id]=${asked.join(",")}${tagFilter}`;
    const found = toListedPosts(await fetchPosts(query), tags?.[0] ?? null, session);
    return new Map(asked.map((id) => [id, found.find((post) => post.id === id) ?? null]));
  }

  async function updatePost(id: number, attributes: object): Promise<void> {
    const json = { data: { type: "posts", id: String(id), attributes } };
    await http.call("PATCH", `api/posts/${id}`, savedDocument, { json });
  }

  return {
    readThread,
    findPosts,

    async verify() {
      await signIn();
    },

    async listPosts(page) {
      const session = await signIn();
      const offset = page ?? 0;
      const document = await fetchPosts(`sort=-createdAt${tagFilter}${offset ? `&page[offset]=${offset}` : ""}`);
      if (offset === 0 && document.data.length === 0) await checkKey();
      const next = document.data.length < PAGE_SIZE ? null : offset + PAGE_SIZE;
      return { posts: toListedPosts(document, tags?.[0] ?? null, session), next };
    },

    async createPost(post, beforeSend) {
      if (post.whisper) throw new ForumError("refused", "Flarum has no whispers");
      const parent = await findParent(post);
      const json = {
        data: {
          type: "posts",
          attributes: { content: (parent ? writeReplyLine(parent) : "") + embedMarker(post) },
          relationships: { discussion: { data: { type: "discussions", id: String(post.topicId) } } },
        },
      };
      const { data } = await http.call("POST", "api/posts", savedDocument, { json, beforeSend });
      return data.attributes.isApproved === false ? { state: "held" } : { state: "posted", postId: data.id };
    },

    // Flarum does not detect conflicting edits, so the post is read again and compared first.
    async editPost({ id, source }, content) {
      const current = (await fetchPosts(`filter[id]=${id}`)).data[0]?.attributes;
      if (current?.content !== source || current.isHidden) {
        throw new ForumError("conflict", `Post ${id} has changed, or the bot may no longer edit it`);
      }
      await updatePost(id, { content: findReplyLine(source) + embedMarker(content) });
    },

    // Only an admin may delete a post, so a member's Delete button hides it.
    removePost: (id) => updatePost(id, { isHidden: true }),

    async flagPost(postId, reason) {
      const json = {
        data: {
          type: "flags",
          attributes: { reason: null, reasonDetail: reason },
          relationships: { post: { data: { type: "posts", id: String(postId) } } },
        },
      };
      await http.call("POST", "api/flags", savedDocument, { json });
    },

    async download(upload, maxBytes) {
      const { path, withKey } = locateUpload(upload, (await signIn()).assetsUrl);
      return http.download(path, maxBytes, { withKey });
    },

    close: http.close,
  };
}
