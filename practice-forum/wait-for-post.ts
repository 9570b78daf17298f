import type { ForumEvent, Post } from "./core/model.ts";
import type { Site } from "./core/site.ts";

export interface PostFilter {
  topicId?: number;
  author?: string;
  /** Only posts with a higher id than this one. */
  after?: number;
  where?: (post: Post) => boolean;
}

export function matchesFilter(post: Post, filter: PostFilter): boolean {
  const { topicId = post.topicId, author = post.author, after = 0, where } = filter;
  return post.topicId === topicId && post.author === author && post.id > after && (where?.(post) ?? true);
}

/** Waits for a write that leaves a post matching the filter. */
export function waitForPost(site: Site, filter: PostFilter, timeoutMs: number, closing: AbortSignal): Promise<Post> {
  closing.throwIfAborted();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => giveUp(`within ${timeoutMs} ms`), timeoutMs);
    const onClose = (): void => giveUp("before the practice forum closed");

    function onEvent(event: ForumEvent): void {
      const post = "post" in event ? event.post : event.topic.posts[0];
      if (!matchesFilter(post, filter)) return;
      stopWaiting();
      resolve({ ...post });
    }

    function giveUp(when: string): void {
      stopWaiting();
      reject(new Error(`No post matching ${JSON.stringify(filter)} came ${when}`));
    }

    function stopWaiting(): void {
      clearTimeout(timer);
      site.listeners.delete(onEvent);
      closing.removeEventListener("abort", onClose);
    }

    site.listeners.add(onEvent);
    closing.addEventListener("abort", onClose);
  });
}
