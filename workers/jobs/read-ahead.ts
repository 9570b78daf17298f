import { type ReadAhead, readAhead } from "../../bot/converse/index.ts";
import type { Notice } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { Carried, Store } from "../../bot/store/index.ts";
import { SMALL_CHARACTERS } from "../planner/planner.ts";

/** What was worked out for a topic's opening post before its thread arrived. */
export type HeadStart = ReadAhead & { carried: Carried[] };

/** The opening posts that this process has lately queued, so that a job can start on one while it waits for the forum. */
export type Announced = {
  add(notice: Notice): void;
  /** Resolves when `thread` has settled. Undefined if the post was not announced here, or the forum was quicker. */
  workUntil(thread: Promise<unknown>, topicId: number): Promise<HeadStart | undefined>;
};

/** Another process may run a topic's job, so the oldest are dropped. */
const MOST_KEPT = 32;
/** Reading blocks the event loop, so the request must have gone out first. */
const SEND_MS = 5;

export function createAnnounced(store: Pick<Store, "loadCarried">, getKnowledge: () => Knowledge): Announced {
  const notices = new Map<number, Notice>();

  async function work(notice: Notice): Promise<HeadStart | undefined> {
    const ahead = readAhead(notice, getKnowledge());
    return ahead && { ...ahead, carried: await store.loadCarried([ahead.fingerprint]) };
  }

  return {
    add(notice) {
      if (notice.post?.number !== 1 || notice.post.text.length > SMALL_CHARACTERS) return;
      notices.set(notice.topicId, notice);
      if (notices.size > MOST_KEPT) notices.delete(notices.keys().next().value as number);
    },

    async workUntil(thread, topicId) {
      const notice = notices.get(topicId);
      notices.delete(topicId);
      let headStart: Promise<HeadStart | undefined> | undefined;
      const timer = setTimeout(() => {
        // Planning meets the same error, and reports it.
        headStart = notice && work(notice).catch(() => undefined);
      }, SEND_MS);
      await thread.finally(() => clearTimeout(timer));
      return headStart;
    },
  };
}
