import { setTimeout as sleep } from "node:timers/promises";
import { isPublic } from "../../bot/converse/index.ts";
import { type Budget, ForumError, isInScope } from "../../bot/forum/index.ts";
import { joinPost } from "../../bot/workbench/index.ts";
import { DEFAULT_TIMING, openAttachments } from "../../workers/index.ts";
import { UserError } from "../errors.ts";
import { openForum, readScope, requestsPerMinute } from "../forum.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";
import { parseTopic } from "./topic.ts";

/** `isPrivate`: the running bot would not read it, so it must not go to a language model. */
type ForumPost = { text: string; isPrivate: boolean };

export type PostReader = { read(url: string): Promise<ForumPost>; close(): Promise<void> };

/** Reads posts of the configured forum by their links, each with its attached logs. It needs no Redis. */
export function openPostReader(): PostReader {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const forum = openForum(settings, {
    budget: paceEvenly(requestsPerMinute(settings)),
    timeoutMs: DEFAULT_TIMING.requestMs,
    onRequest: () => {},
  });

  const readsImages = settings.PODMEDIC_OCR;

  async function read(url: string): Promise<ForumPost> {
    const { topicId, postNumber: number } = parseTopic(url, readScope(settings).profile);
    const thread = await forum.readThread(topicId);
    if (!thread) throw new UserError(`${url}: the topic is deleted, or the bot's account may not see it`);
    const posts = thread.posts.filter((post) => post.number === number);
    const [post] = (await openAttachments({ ...thread, posts }, posts, { forum, readsImages, retryDownloads: true }))
      .posts;
    if (!post) throw new UserError(`${url}: the topic has no post ${number}`);
    for (const file of post.attachments)
      if (file.state !== "read") console.error(`${url}: left out the attachment ${file.name} (${file.reason})`);
    const isPrivate = !isInScope(thread, readScope(settings)) || !isPublic(post);
    return { text: joinPost(thread.title, post), isPrivate };
  }

  return {
    read: (url) =>
      read(url).catch((error: unknown) => {
        throw error instanceof ForumError ? new UserError(`${url}: ${error.message}`) : error;
      }),
    close: forum.close,
  };
}

function paceEvenly(perMinute: number): Budget {
  let next = 0;
  return {
    async take() {
      await sleep(Math.max(0, next - Date.now()));
      next = Date.now() + 60_000 / perMinute;
    },
    async pause(ms) {
      next = Math.max(next, Date.now() + ms);
    },
  };
}
