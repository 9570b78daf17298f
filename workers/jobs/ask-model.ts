import type { PostToAsk } from "../../bot/converse/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import type { Answer, Model } from "../../bot/model/index.ts";
import type { Logger, Metrics } from "../../bot/monitor/index.ts";
import type { KeptReading } from "../../bot/store/index.ts";
import type { RedisStore } from "../store/store.ts";

/** Has the language model read a post, and keeps the outcome in the topic's record. */
export type AskModel = (topicId: number, post: PostToAsk, knowledge: Knowledge) => Promise<KeptReading>;

type Dependencies = { store: RedisStore; metrics: Metrics; log: Logger; callsPerHour: number };

const OVER_LIMIT: Answer = { result: "skipped", reading: null, problem: "The hourly limit is reached" };

export function createAskModel(model: Model, { store, metrics, log, callsPerHour }: Dependencies): AskModel {
  return async (topicId, { number, request, fallback }, knowledge) => {
    const isAllowed = (await store.countModelCall()) <= callsPerHour;
    const answer = isAllowed ? await model(request, knowledge) : OVER_LIMIT;
    metrics.modelCalls.inc({ result: answer.result });
    for (const [kind, count] of Object.entries(answer.tokens ?? {})) metrics.modelTokens.inc({ kind }, count);
    if (answer.result !== "read")
      log.warn({ topicId, post: number, reason: answer.problem }, "The language model gave no reading");

    // A failure is kept too, so that planning again gives the same plan.
    const kept = { hash: fallback.hash, reading: answer.reading ?? fallback.reading };
    await store.keepReading(topicId, number, kept);
    return kept;
  };
}
