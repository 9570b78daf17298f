import { type Analysis, analyze } from "../analyze/index.ts";
import type { Knowledge } from "../knowledge/index.ts";

export interface Change {
  before: string;
  after: string;
  /** The lines that only one of the two replies has. */
  removed: string[];
  added: string[];
}

/** Null when the post gets the very same reply from both. */
export function compareAnswers(text: string, older: Knowledge, newer: Knowledge): Change | null {
  const [before, after] = [analyze(text, older), analyze(text, newer)];
  if (before.reply === after.reply && summarize(before) === summarize(after)) return null;
  const [was = [], is = []] = [before, after].map(({ reply }) => reply?.split("\n").filter(Boolean) ?? []);
  return {
    before: summarize(before),
    after: summarize(after),
    removed: was.filter((line) => !is.includes(line)),
    added: is.filter((line) => !was.includes(line)),
  };
}

function summarize({ verdict, findings: [first], requests }: Analysis): string {
  if (verdict === "unrelated") return "no reply";
  const answer = verdict === "diagnosed" && first ? `${first.id} (${first.confidence})` : "cause open";
  return requests.length > 0 ? `${answer}, asks for ${requests.map(({ id }) => id).join(", ")}` : answer;
}
