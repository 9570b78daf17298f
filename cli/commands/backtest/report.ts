import type { ForumProfile, Thread } from "../../../bot/forum/index.ts";
import type { Knowledge } from "../../../bot/knowledge/index.ts";
import { safeText } from "../../../bot/reply/index.ts";
import type { Replayed } from "../../../bot/workbench/index.ts";
import { count, toColumns } from "../../layout.ts";
import { clearProgress } from "../../progress.ts";
import { forTerminal } from "../../terminal.ts";

export type BacktestReport = {
  add(thread: Pick<Thread, "id" | "title">, replayed: Replayed): void;
  finish(posts: number): void;
};

/** Replies and figures go to standard output as they come. */
export function createBacktestReport({ links }: ForumProfile, knowledge: Knowledge): BacktestReport {
  const tally = new Map<string, number>();

  return {
    add({ id, title }, { after, answer }) {
      const { faults, findings } = answer.marker;
      const given = findings.filter((finding) => faults.includes(finding.id));
      const summary = given.map((finding) => `${finding.id} (${finding.confidence})`).join(", ") || "cause open";
      tally.set(summary, (tally.get(summary) ?? 0) + 1);
      clearProgress();
      const heading = `==> ${links.topic(id, after.number)} <==\n${safeText(title, knowledge)}`;
      console.log(`${heading}\n${summary}\n\n${forTerminal(answer.text)}\n`);
    },

    finish(posts) {
      clearProgress();
      const replies = [...tally.values()].reduce((sum, times) => sum + times, 0);
      console.log(
        `Of ${count(posts, "post")}, the bot would have answered ${replies}. Nothing was written to the forum.`,
      );
      const rows = [...tally]
        .sort((a, b) => b[1] - a[1])
        .map(([summary, times]) => [String(times).padStart(5), summary]);
      if (rows.length > 0) console.log(toColumns(rows));
    },
  };
}
