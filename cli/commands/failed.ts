import { UserError } from "../errors.ts";
import { readScope } from "../forum.ts";
import { readConfiguredKnowledge } from "../knowledge/read.ts";
import { parseTopic } from "../posts/topic.ts";
import { requireOwnRecords, withRuntime } from "../runtime.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";

/** Lists the jobs that ended in a refusal, or queues them again. With no topics named, it takes all. */
export async function failed(topics: string[], { retry = false }: { retry?: boolean }): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const { profile } = readScope(settings);
  const named = topics.map((topic) => parseTopic(topic, profile).topicId);
  const knowledge = readConfiguredKnowledge(settings);

  await withRuntime(settings, async (runtime) => {
    await requireOwnRecords(runtime, settings);
    const { queue } = runtime;
    const all = await queue.listFailed(knowledge);
    const jobs = named.length === 0 ? all : all.filter(({ topicId }) => named.includes(topicId));
    const unknown = named.filter((id) => !jobs.some(({ topicId }) => topicId === id));
    if (unknown.length > 0) throw new UserError(`No job has failed for topic ${unknown.join(", ")}.`);
    if (jobs.length === 0) return console.log("No job has failed.");

    if (retry) await queue.retry(jobs.map(({ topicId }) => topicId));
    for (const { topicId, at, reason } of jobs) {
      const status = retry ? "queued again" : `${new Date(at).toISOString()}  ${reason}`;
      console.log(`${profile.links.topic(topicId)}  ${status}`);
    }
  });
}
