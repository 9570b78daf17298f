import type { Forum } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import { type LoggedCase, rankOffer } from "../../bot/store/index.ts";
import { type BacklogOptions, createBudget, readBacklog } from "../../workers/index.ts";
import { UserError } from "../errors.ts";
import { requestsPerMinute } from "../forum.ts";
import { readConfiguredKnowledge } from "../knowledge/read.ts";
import { count } from "../layout.ts";
import { clearProgress, printNote, retryAloud, showProgress } from "../progress.ts";
import { type Runtime, requireOwnRecords, withRuntime } from "../runtime.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, settingsSchema } from "../settings/index.ts";

/** The rest of the request budget is kept for a running bot, so that new askers do not wait for the history. */
const BUDGET_SHARE = 0.75;
const ROWS_PER_READ = 100;

export async function backlog({ since = 0, dryRun = false }: Partial<BacklogOptions>): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const knowledge = readConfiguredKnowledge(settings);
  await withRuntime(settings, async (runtime) => {
    await requireOwnRecords(runtime, settings);
    const forum = withinShare(runtime, requestsPerMinute(settings));
    await runBacklog({ since, dryRun }, { ...runtime, forum }, knowledge);
  });
}

export async function runBacklog(options: BacklogOptions, runtime: Runtime, knowledge: Knowledge): Promise<void> {
  const { since, dryRun } = options;
  const { links } = runtime.settings.profile;
  const retry = <T>(read: () => Promise<T>): Promise<T> => retryAloud(read, runtime, knowledge);
  const toLine = (offer: LoggedCase): string =>
    `${links.topic(offer.topicId)}  ${summarize(offer)}  ${safeText(offer.title, knowledge)}`;
  // By topic, since a page of Flarum's can repeat a post of the page before it.
  const previewed = new Map<number, { rank: number; line: string }>();
  const tally = { posts: 0, skipped: 0 };

  try {
    for await (const event of readBacklog(options, { ...runtime, getKnowledge: () => knowledge, retry })) {
      if (event.type === "found") {
        if (dryRun) previewed.set(event.offer.topicId, { rank: rankOffer(event.offer), line: toLine(event.offer) });
      } else if (event.type === "skipped") {
        tally.skipped++;
        printNote(`${links.topic(event.topicId)} is left out: ${event.reason}`, knowledge);
      } else {
        tally.posts = event.posts;
        const place = `${count(event.posts, "post")}, back to ${new Date(event.reached).toISOString().slice(0, 10)}`;
        if (event.type === "resumed") printNote(`Going on after ${place}.`, knowledge);
        else showProgress(`Read ${place}; found ${count(event.found, "topic")}`);
      }
    }
  } catch (error) {
    if (!dryRun && tally.posts > 0)
      printNote("What was found is in the Inbox. Run the same command again to go on.", knowledge);
    throw error;
  } finally {
    clearProgress();
    for (const { line } of [...previewed.values()].sort((a, b) => b.rank - a.rank)) console.log(line);
  }

  let listed = previewed.size;
  for await (const offer of dryRun ? [] : listOffers(runtime, since)) {
    console.log(toLine(offer));
    listed++;
  }
  const result = dryRun
    ? "would go to the Inbox. Nothing was kept or"
    : "to approve in the console's Inbox. Nothing was";
  console.error(`Read ${count(tally.posts, "post")}: ${count(listed, "topic")} ${result} posted.`);
  if (tally.skipped > 0) throw new UserError(`Left out ${count(tally.skipped, "topic")}, as said above.`);
}

/** As the Inbox has them, so those of an interrupted run are included, and dismissed ones are not. */
async function* listOffers({ store }: Runtime, since: number): AsyncGenerator<LoggedCase> {
  for (let offset = 0; ; offset += ROWS_PER_READ) {
    const { cases } = await store.listCases({ backlog: "offered" }, { offset, limit: ROWS_PER_READ });
    if (cases.length === 0) return;
    yield* cases.filter(({ openedAt }) => (openedAt ?? 0) >= since);
  }
}

function summarize({ verdict, findings: [first] }: LoggedCase): string {
  return verdict === "diagnosed" && first ? `${first.id} (${first.confidence})` : "cause open";
}

/** Each read first waits for a smaller budget of the command's own, and then for the one that all processes share. */
function withinShare({ forum, redis, prefix, stop }: Runtime, perMinute: number): Forum {
  const share = createBudget(redis, {
    prefix: `${prefix}:backlog`,
    requestsPerMinute: Math.ceil(perMinute * BUDGET_SHARE),
    stopping: stop.signal,
  });
  return {
    ...forum,
    listPosts: (page) => share.take().then(() => forum.listPosts(page)),
    readThread: (topicId) => share.take().then(() => forum.readThread(topicId)),
    download: (upload, maxBytes) => share.take().then(() => forum.download(upload, maxBytes)),
  };
}
