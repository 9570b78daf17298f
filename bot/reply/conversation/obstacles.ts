import { type Block, code, group, inlineCode } from "../document.ts";
import { safeText } from "../mask.ts";
import { quoteLine } from "../quotes.ts";
import type { ReplyContext } from "../sections.ts";

/** What kept the bot from reading all that a person meant to show. */
export interface Obstacles {
  /** There is a screenshot, and no evidence in or beside it. */
  screenshot: boolean;
  failedCommands: string[];
  files: readonly FileState[];
  skippedPosts: boolean;
}

/** `cut`: only the head and the tail were read. */
type FileState = { name: string } & ({ state: "read"; cut: boolean } | { state: "unreadable"; reason: string });

const MAX_LISTED = 3;
const MAX_NAME_LENGTH = 80;

/** Why kubectl or the shell refuses a command. Each has a phrase `command-failed-…`. */
const FAILURES = {
  forbidden: /\(Forbidden\)|\(Unauthorized\)|must be logged in/i,
  container: /container name must be|is not valid for pod/i,
  "not-started": /is waiting to start|previous terminated container|does not have a host assigned|container not found/i,
  "not-found": /\(NotFound\)/i,
  "no-program": /command not found$/i,
  unreachable: /connection to the server|unable to connect to the server/i,
};

export function explainFailure(line: string): string {
  return Object.entries(FAILURES).find(([, pattern]) => pattern.test(line))?.[0] ?? "advice";
}

export function filesSection(
  { files, skippedPosts }: Pick<Obstacles, "files" | "skippedPosts">,
  context: ReplyContext,
): string {
  const { voice } = context;
  const unreadable = files.filter((file) => file.state === "unreadable");
  const cut = files.flatMap((file) => (file.state === "read" && file.cut ? file.name : []));
  const name = (names: readonly string[]): string => {
    const shown = names.slice(0, MAX_LISTED).map((fileName) => inlineCode(quoteName(fileName, context)));
    return voice.list(names.length > MAX_LISTED ? [...shown, "…"] : shown);
  };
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
  const { diagnosis, knowledge, voice } = context;
  const failures = [...new Set(failedCommands)].slice(0, MAX_LISTED);
  // The word that the shell did not find is left out: it may be a password, typed at the wrong prompt.
  const lines = failures.map((line) =>
    explainFailure(line) === "no-program"
      ? "command not found"
      : quoteLine({ text: line, start: 0, end: 0, values: {}, form: "pasted" as const }, knowledge, diagnosis.secrets),
  );
  const advice = [...new Set(failures.map(explainFailure))].map((kind) => voice.say(`command-failed-${kind}`));
  return group(voice.say("command-failed"), code(lines, "text"), voice.sentences(advice));
}

function quoteName(text: string, { knowledge, diagnosis }: ReplyContext): string {
  const masked = safeText(text, knowledge, diagnosis.secrets);
  return masked.length > MAX_NAME_LENGTH ? `${masked.slice(0, MAX_NAME_LENGTH)} ...` : masked;
}
