import { vi } from "vitest";
import { runBacklog } from "../../cli/commands/backlog.ts";
import { knowledge } from "./knowledge.ts";

const DAY = 24 * 3_600_000;

/** Opens topics as they were before the bot came: in the past, and with no webhook. */
export function openOldTopics(forum, topics) {
  const { webhookUrl } = forum.settings;
  forum.configure({ webhookUrl: null });
  const posts = topics.map(({ days = 400, ...topic }) =>
    forum.openTopic({ title: "Help", createdAt: Date.now() - days * DAY, ...topic }),
  );
  forum.configure({ webhookUrl });
  return posts;
}

/** Runs `backlog` in this process, and gives the lines that it printed, with its error if it had one. */
export async function backlog(runtime, { since = 0, dryRun = false, known = knowledge } = {}) {
  const spies = [vi.spyOn(console, "log"), vi.spyOn(console, "error"), vi.spyOn(process.stderr, "write")];
  for (const spy of spies) spy.mockImplementation(() => true);
  const error = await runBacklog({ since, dryRun }, runtime, known).catch((thrown) => thrown);
  const [lines, notes] = spies.map((spy) => spy.mock.calls.map(([line]) => line));
  for (const spy of spies) spy.mockRestore();
  return { lines, notes, error };
}
