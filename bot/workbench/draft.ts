import { dump } from "js-yaml";
import { diagnose } from "../diagnose/index.ts";
import { type Cause, isWatched, type Knowledge, type LineSignal } from "../knowledge/index.ts";
import { causeSchema, migrateCause, schemaLine } from "../knowledge/load/index.ts";
import { read } from "../read/index.ts";
import { runExamples } from "./examples.ts";
import { toExampleText } from "./post-text.ts";

/** A line of the post that may decide the cause. */
interface Suggestion {
  pattern: string;
  role?: string;
}

/** A suggestion that passes `knowledge check`, with the causes that it must outrank and its examples. */
type Rule = Suggestion & { explains: string[]; examples: Cause["examples"] };

const DRAFT_ID = "draft";

const ERROR_WORDS =
  /\b(?:error|fail|fatal|panic|cannot|can't|could not|unable|denied|unknown|invalid|refused|not \w+ed|no such)|错误|失败|无法/i;
const EVENT_COLUMNS = /^(?:Warning|Normal) \w+ \S+(?: \(x\d+ over \S+\))? \S+ /;
// Each client library puts its own label before the same message.
const LABEL = /^(?:[\w.]*(?:Error|Exception)|Warning): /;
const MAX_SUGGESTIONS = 4;
const MAX_WORDS = 16;
const MAX_LINE_LENGTH = 500;

const BLANK = '"" # TODO';

/** The file for a new cause. It is switched off, so that a running bot neither refuses it nor answers from it. */
export function draftCause(post: string | null, knowledge: Knowledge): string {
  const example = toExampleText(post ?? "", knowledge);
  const suggestions = suggestPatterns(example, knowledge);
  const rule = findWorkingRule(suggestions, example, knowledge);
  const others = suggestions.filter(({ pattern }) => pattern !== rule?.pattern);
  const roles = Object.keys(knowledge.subject.roles).filter((role) => isWatched(role, knowledge));
  const examples = rule?.examples ?? [
    { is: "confirmed", post: example.trim() && example },
    { is: "none", post: "" },
  ];
  return `${schemaLine("causes", 1)}
disabled: true # TODO: remove this line when every other TODO is filled in.

# The verdict, as a statement with no full stop.
title:
  en: ${BLANK}
  zh: ${BLANK}
# How this fault leads to what the poster sees.
why:
  en: ${BLANK}
  zh: ${BLANK}

signals:
  message:
    # Text that the line holds, with * for what varies. Keep the one that names the cause.
    line:
      - ${rule ? toScalar(rule.pattern) : BLANK}
${others.map(({ pattern }) => `      # - ${toScalar(pattern)}\n`).join("")}    ${rule?.role ? `of: ${rule.role}` : `# of: [${roles.join(", ")}]`} # Whose output it must be.

confirmed: [message]
# Causes that give way to this one. Add \`outage\` if it takes ${knowledge.subject.name} down.
explains: [${rule?.explains.join(", ") ?? ""}]

fix:
  - does: repair # Or look, backup or discard.
    en: ${BLANK}
    zh: ${BLANK}
    # run: kubectl -n {ns} delete pod {server}
# How to see that the fix worked.
check:
${knowledge.steps.has("ready") ? "  use: ready" : `  en: ${BLANK}\n  zh: ${BLANK}`}

# \`none\` marks a near miss: a similar post that must not get this diagnosis.
${dump({ examples }, { lineWidth: -1, quoteStyle: "double" }).replace(/^( {4}post: )""$/gm, `$1${BLANK}`)}`;
}

/** The first suggestion with which the new cause wins its own example, and takes no other cause's. */
function findWorkingRule(suggestions: readonly Suggestion[], post: string, knowledge: Knowledge): Rule | undefined {
  const rivals = diagnose([read(post, knowledge)], knowledge).findings;
  const explains = rivals.flatMap(({ id, confidence }) => (confidence === "possible" ? [] : id));
  for (const { pattern, role } of suggestions) {
    const fields = { signals: { message: { line: pattern, of: role } }, confirmed: "message", explains };
    const parsed = causeSchema.safeParse({ title: {}, why: {}, fix: [{}], check: {}, ...fields }).data;
    if (!parsed) continue;
    const { line: patterns } = parsed.signals.message as LineSignal;
    const withCause = (examples: Cause["examples"]): Knowledge => ({
      ...knowledge,
      causes: new Map([...knowledge.causes, [DRAFT_ID, migrateCause({ ...parsed, examples }, knowledge)]]),
    });

    const reading = read(post, knowledge);
    const is = diagnose([reading], withCause([])).findings.find(({ id }) => id === DRAFT_ID)?.confidence;
    if (!is) continue;
    const deciding = new Set(reading.index.find(patterns).map(({ line }) => line.number));
    const rest = post.split("\n").filter((_, at) => !deciding.has(at + 1));
    const nearMiss = rest.join("\n").trim() || `${knowledge.subject.name} is running.`;
    const examples: Cause["examples"] = [
      { is, post },
      { is: "none", post: `${nearMiss}\n` },
    ];
    const drafted = withCause(examples);
    const holdsPattern = (text: string): boolean => read(text, knowledge).index.find(patterns).length > 0;
    const affected = [...drafted.causes].filter(([, cause]) =>
      cause.examples.some((example) => holdsPattern(example.post)),
    );
    if (affected.every(([id]) => runExamples(id, drafted).length === 0)) return { pattern, role, explains, examples };
  }
  return undefined;
}

/** Ranks errors first, then the watched program's own output, then later lines, since the last error is usually fatal. */
function suggestPatterns(post: string, knowledge: Knowledge): Suggestion[] {
  const { blocks, tables } = read(post, knowledge);
  const rows = new Set(tables.flatMap((table) => table.rows.map((row) => row.line)));
  const suggestions = blocks.flatMap(({ kind, role, isRoleGuessed, lines }) =>
    lines.flatMap((line) => {
      const text = line.text.slice(0, MAX_LINE_LENGTH);
      const pattern =
        (kind === "output" || ERROR_WORDS.test(text)) && kind !== "command" && !rows.has(line) && generalize(text);
      const owner = !isRoleGuessed && isWatched(role, knowledge) ? role : undefined;
      return pattern ? { pattern, role: owner, score: 2 * Number(ERROR_WORDS.test(text)) + Number(!!owner) } : [];
    }),
  );
  const ranked = suggestions.reverse().sort((a, b) => b.score - a.score);
  return [...new Map(ranked.map((suggestion) => [suggestion.pattern, suggestion])).values()].slice(0, MAX_SUGGESTIONS);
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
