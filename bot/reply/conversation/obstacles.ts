import { type Block, code, codeSpan, group } from "../document.ts";
import { maskSecrets } from "../mask.ts";
import type { ReplyContext } from "../sections.ts";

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

export function filesSection({ unreadable, cut, skippedPosts }: Obstacles, context: ReplyContext): string {
  const { voice } = context;
  const name = (names: readonly string[]): string =>
    voice.list(names.slice(0, MOST_NAMED).map((one) => codeSpan(quote(one, LONGEST_NAME, context))));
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

export function failedCommandSection({ failedCommands }: Obstacles, context: ReplyContext): Block {
  if (failedCommands.length === 0) return "";
  const lines = [...new Set(failedCommands)].slice(0, MOST_NAMED).map((line) => quote(line, LONGEST_FAILURE, context));
  return group(context.voice.say("command-failed"), code(lines, "text"), context.voice.say("command-failed-advice"));
}

function quote(text: string, longest: number, { knowledge, diagnosis }: ReplyContext): string {
  const masked = maskSecrets(text, knowledge, diagnosis.secrets);
  return masked.length > longest ? `${masked.slice(0, longest)} ...` : masked;
}
