import { dump } from "js-yaml";
import { isWatched, type Knowledge } from "../knowledge/index.ts";
import { schemaLine } from "../knowledge/load/index.ts";
import { read } from "../read/index.ts";
import { maskPost } from "./post-text.ts";

/** A line of the post that may decide the cause. */
interface Suggestion {
  text: string;
  pattern: string;
  role?: string;
}

const ERROR_WORDS =
  /\b(?:error|fail|fatal|panic|cannot|can't|could not|unable|denied|unknown|invalid|refused|not \w+ed|no such)|错误|失败|无法/i;
const EVENT_COLUMNS = /^(?:Warning|Normal) \w+ \S+(?: \(x\d+ over \S+\))? \S+ /;
// Each client library puts its own label before the same message.
const LABEL = /^(?:[\w.]*(?:Error|Exception)|Warning): /;
const MAX_SUGGESTIONS = 4;
const MAX_WORDS = 16;
const LONGEST_LINE = 500;

/** The file for a new cause. It is switched off, so that a running bot neither refuses it nor answers from it. */
export function draftCause(post: string | null, knowledge: Knowledge): string {
  const masked = post === null ? null : maskPost(post, knowledge);
  const [best, ...others] = masked === null ? [] : suggestPatterns(masked, knowledge);
  const nearMiss = best?.role && `${knowledge.subject.name} is fine.\n$ kubectl logs other-app-0\n${best.text}\n`;
  const lines = masked?.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const examples = [
    { is: "confirmed", post: lines ? `${lines.join("\n").trim()}\n` : "" },
    { is: "none", post: nearMiss || "" },
  ];
  const roles = Object.keys(knowledge.subject.roles).filter((role) => isWatched(role, knowledge));
  return `${schemaLine("causes", 1)}
disabled: true # Remove this line when the blanks are filled.

# The verdict, as a statement with no full stop.
title:
  en: ""
  zh: ""
# How this fault leads to what the poster sees.
why:
  en: ""
  zh: ""
# At equal confidence the earlier layer wins: ${knowledge.subject.layers.join(", ")}.
# layer:

signals:
  message:
    # Text that the line holds, with * for what varies. Keep the one that names the cause.
    line:
      - ${toScalar(best?.pattern ?? "")}
${others.map(({ pattern }) => `      # - ${toScalar(pattern)}\n`).join("")}    ${best?.role ? `of: ${best.role}` : `# of: [${roles.join(", ")}]`} # Whose output it must be.

confirmed: [message]
# explains: [outage] # If it takes ${knowledge.subject.name} down, so that what fails with it is only a symptom.

fix:
  - en: ""
    zh: ""
    # run: kubectl -n {ns} get pods
# How to see that the fix worked.
check:
${knowledge.steps.has("ready") ? "  use: ready" : '  en: ""\n  zh: ""'}

# \`none\` marks a near miss: a similar post that must not get this diagnosis.
${dump({ examples }, { lineWidth: -1, quoteStyle: "double" })}`;
}

/** Errors in the watched program's own output come first, the last of them foremost: it is usually the fatal one. */
function suggestPatterns(post: string, knowledge: Knowledge): Suggestion[] {
  const { blocks, tables } = read(post, knowledge);
  const rows = new Set(tables.flatMap((table) => table.rows.map((row) => row.line)));
  const suggestions = blocks.flatMap(({ kind, role, hinted, lines }) =>
    lines.flatMap((line) => {
      const text = line.text.slice(0, LONGEST_LINE);
      const pattern = kind === "output" && !rows.has(line) && generalize(text);
      const owner = !hinted && isWatched(role, knowledge) ? role : undefined;
      return pattern ? { text, pattern, role: owner, score: 2 * Number(ERROR_WORDS.test(text)) + Number(!!owner) } : [];
    }),
  );
  const ranked = suggestions.reverse().sort((a, b) => b.score - a.score);
  return [...new Map(ranked.map((one) => [one.pattern, one])).values()].slice(0, MAX_SUGGESTIONS);
}

/** Drops the time stamp, and puts `*` for numbers, names and paths. Empty when too few words are left. */
function generalize(line: string): string {
  const tokens = line
    .replace(EVENT_COLUMNS, "")
    .split(" ")
    .map((token) => (/[\d/*{}^$]/.test(token) || !/\p{L}/u.test(token) ? "*" : token));
  const start = tokens.findIndex((token, at) => token !== "*" && (tokens[at + 1] ?? "*") !== "*");
  const kept = start < 0 ? "" : tokens.slice(start, start + MAX_WORDS).join(" ");
  const [sentence = ""] = kept.replace(LABEL, "").split(". ");
  return sentence.replace(/\*( \*)+/g, "*").replace(/ \*$|[.,:;]$/, "");
}

function toScalar(text: string): string {
  return dump(text, { lineWidth: -1, quoteStyle: "double" }).trim();
}
