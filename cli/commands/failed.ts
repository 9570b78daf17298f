import { createLogger } from "../../bot/monitor/index.ts";
import { runWithCleanup } from "../cleanup.ts";
import { UserError } from "../errors.ts";
import { openRuntime } from "../runtime.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";
import { parseTopicId } from "../topic-id.ts";

/** Lists the jobs that ended in a refusal, or queues them again. With no topics named, it takes all. */
export async function failed(topics: string[], { retry = false }: { retry?: boolean }): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const named = topics.map((topic) => parseTopicId(topic, settings.DISCOURSE_URL));

  await runWithCleanup(async (cleanup) => {
    const { queue } = await openRuntime(settings, { log: createLogger("error"), cleanup, waitForRedis: false });
    const jobs = (await queue.listFailed()).filter(({ topicId }) => named.length === 0 || named.includes(topicId));
    const unknown = named.filter((id) => !jobs.some(({ topicId }) => topicId === id));
    if (unknown.length > 0) throw new UserError(`No job has failed for topic ${unknown.join(", ")}.`);
    if (jobs.length === 0) return console.log("No job has failed.");

    if (retry) await queue.retry(jobs.map(({ topicId }) => topicId));
    for (const { topicId, at, reason } of jobs) {
      const link = `${settings.DISCOURSE_URL}/t/${topicId}`;
      console.log(retry ? `${link}  queued again` : `${link}  ${new Date(at).toISOString()}  ${reason}`);
    }
  });
}
