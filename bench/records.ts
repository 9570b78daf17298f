import { createLogger } from "../bot/monitor/index.ts";
import type { CaseRecord } from "../bot/store/index.ts";
import type { Cleanup } from "../cli/cleanup.ts";
import { awaitFirstConnection, connectFailFast, createStore, DEFAULT_TIMING, KEY_PREFIX } from "../workers/index.ts";
import type { Site } from "./rig.ts";

type Records = {
  load(topicId: number): Promise<CaseRecord[]>;
  record(topicId: number, supportCase: CaseRecord): Promise<void>;
};

/** Reads and writes a site's cases directly, which is far quicker than having the bot answer each. */
export async function openRecords(cleanup: Cleanup, { env }: Site): Promise<Records> {
  const redis = connectFailFast({ url: String(env.REDIS_URL) }, createLogger("warn"));
  cleanup.add(async () => redis.disconnect());
  await awaitFirstConnection(redis);
  const store = createStore(redis, { prefix: KEY_PREFIX, repliesPerHour: 0, timing: DEFAULT_TIMING });
  const outcome = { at: Date.now(), status: "done" as const, detail: "", writes: [] };
  return {
    load: async (topicId) => (await store.load(topicId)).cases,
    record: (topicId, supportCase) =>
      store.report(topicId, { outcome, cases: [supportCase], dealtWith: null, reanalysis: null }),
  };
}
