import { approve } from "../../bot/store/index.ts";
import type { RedisStore } from "../store/store.ts";
import type { RedisTopicQueue } from "./queue.ts";

export type SendDependencies = {
  store: Pick<RedisStore, "listNextApproved" | "load" | "requestApproved">;
  queue: Pick<RedisTopicQueue, "add" | "addLast">;
};

/**
 * Queues as many of the backlog's approved answers as this hour has room for. The others get no job yet, because a
 * job that waits for the hourly limit reads its topic again at every try.
 */
export async function sendApproved({ store, queue }: SendDependencies): Promise<void> {
  for (const { topicId, case: id, unsent } of await store.listNextApproved()) {
    const { approvals = [] } = await store.load(topicId);
    // It has had its turn. Its job is added again only in case a crash came between the two steps below.
    if (approvals.length > 0) await queue.add(topicId, { wake: false });
    else if (unsent) {
      await store.requestApproved(topicId, approve(unsent, id));
      await queue.addLast(topicId);
    }
  }
}
