import { codeBlock, codeSpan } from "../markdown.ts";
import { maskSecrets } from "../mask.ts";
import type { Page } from "../parts.ts";

/** What kept the bot from reading all that a person meant to show. */
export interface Obstacles {
  /** There is a screenshot, and no evidence beside it. */
  screenshot: boolean;
  failedCommands: string[];
  unreadable: { name: string; reason: string }[];
  /** The files of which only the head and the tail were read. */
  cut: string[];
  skippedPosts: boolean;
}

const MOST_NAMED = 3;
const LONGEST_NAME = 80;
const LONGEST_FAILURE = 240;

export function filesPart({ unreadable, cut, skippedPosts }: Obstacles, page: Page): string {
  const { voice } = page;
  const name = (names: readonly string[]): string =>
    voice.list(names.slice(0, MOST_NAMED).map((one) => codeSpan(quote(one, LONGEST_NAME, page))));
  const reasons = [...new Set(unreadable.map(({ reason }) => reason))];
  return voice.sentences([
    ...reasons.map((reason) => {
      const names = unreadable.flatMap((file) => (file.reason === reason ? file.name : []));
      return voice.say(`file-${reason}`, { names: name(names) });
    }),
    reasons.length > 0 && voice.say("paste-file"),
    cut.length > 0 && voice.say("file-cut", { names: name(cut) }),
    skippedPosts && voice.say("posts-skipped"),
  ]);
}

export function failedCommandPart({ failedCommands }: Obstacles, page: Page): string {
  if (failedCommands.length === 0) return "";
  const lines = [...new Set(failedCommands)].slice(0, MOST_NAMED).map((line) => quote(line, LONGEST_FAILURE, page));
  return `${page.voice.say("command-failed")}\n${codeBlock(lines, "text")}\n${page.voice.say("command-failed-advice")}`;
}

function quote(text: string, longest: number, { knowledge, diagnosis }: Page): string {
  const masked = maskSecrets(text, knowledge, diagnosis.secrets);
  return masked.length > longest ? `${masked.slice(0, longest)} ...` : masked;
}
