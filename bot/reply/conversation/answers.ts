import type { Candidate, Trace } from "../../diagnose/index.ts";
import type { Knowledge, Language } from "../../knowledge/index.ts";
import type { ModelReading } from "../../read/index.ts";
import { type Block, bold, code, type Document, group, inlineCode, list, smallPrint } from "../document.ts";
import { quoteProof } from "../quotes.ts";
import { listVersions, type ReplyContext } from "../sections.ts";
import { createVoice, type Voice } from "../voice.ts";
import { describeSymptom, writeRows } from "./handover.ts";

type Written = "posted" | "whispered" | "updated" | "retracted" | "dry-run";
type NotWritten = "unchanged" | "no-failure" | "recovered" | "solved" | "rejected" | "removed" | "rewritten";
type RatedCauses = { id: string; confidence: string }[];

/** What came of a re-analysis. */
export interface Review {
  result: Written | NotWritten;
  /** Null when no reply stood before. */
  before: RatedCauses | null;
  after: RatedCauses;
}

export function writeReview({ result, before, after }: Review, voice: Voice): string {
  const describe = (faults: RatedCauses): string => {
    const named = faults.map(({ id, confidence }) =>
      voice.say(`rated-${confidence}`, { title: voice.nameCauses([id]) }),
    );
    return voice.clauses(named) || voice.say("no-diagnosis");
  };
  const outcome = voice.say(`review-${result}`);
  if (!["posted", "whispered", "updated", "dry-run"].includes(result)) return outcome;
  const [was, now] = [before && describe(before), describe(after)];
  const phrase = was === null ? "review-result" : was === now ? "review-same" : "review-change";
  return voice.sentences([outcome, voice.say(phrase, { was: was ?? "", now })]);
}

export function composeHelp(commands: readonly string[], bot: string, language: Language, knowledge: Knowledge): Block {
  const voice = createVoice(language, knowledge);
  const rows = commands.map((name) => {
    const word = knowledge.words.get(`command-${name}`)?.find((candidate) => languageOfWord(candidate) === language);
    return inlineCode(word ?? name) + voice.say(`help-${name}`);
  });
  return group(voice.say("help", { bot }), list(rows));
}

export function languageOfWord(word: string): Language {
  return /\p{sc=Han}/u.test(word) ? "zh" : "en";
}

interface CaseHistory {
  /** The numbers of the posts that were read. */
  posts: number[];
  /** The causes that someone has called wrong. */
  rejected: readonly string[];
  modelReadings?: readonly { postNumber: number; reading: ModelReading }[];
}

const MAX_POSTS = 10;
const MAX_DESCRIBED_CANDIDATES = 6;
const MAX_QUOTES = 2;

/** For staff: the facts read, each candidate, and why it won or lost. */
export function composeExplanation(traced: Trace, history: CaseHistory, voice: Voice, knowledge: Knowledge): Document {
  const { diagnosis, candidates } = traced;
  const context = { diagnosis, knowledge, voice };
  const verdict = traced.onTopic ? diagnosis.verdict : "off-topic";
  const quoted = new Set<string>();
  const rest = candidates.slice(MAX_DESCRIBED_CANDIDATES).map(({ id }) => inlineCode(id));
  return [
    group(bold(voice.say(`explain-${verdict}`)), listFacts(history, context)),
    ...candidates
      .slice(0, MAX_DESCRIBED_CANDIDATES)
      .map((candidate) => describeCandidate(candidate, history, quoted, context)),
    rest.length > 0 && voice.say("explain-others", { ids: voice.list(rest) }),
    traced.onTopic && candidates.length === 0 && voice.say("explain-no-candidates"),
    smallPrint(voice.say("explain-revision", { revision: inlineCode(knowledge.revision) })),
  ];
}

/** By the ids that the model chose, such as `failing, pvc-unbound (likely)`. */
export function describeModelReading({ says, causes }: ModelReading): string {
  return [says, ...causes.map(({ id, confidence }) => `${id} (${confidence})`)].join(", ");
}

function listFacts({ posts, modelReadings = [] }: CaseHistory, context: ReplyContext): Block {
  const { diagnosis, voice } = context;
  const numbers = posts.length > MAX_POSTS ? [...posts.slice(0, 1), "…", ...posts.slice(1 - MAX_POSTS)] : posts;
  const rows = {
    "explain-posts": voice.list(numbers.map(String)),
    "explain-model": voice.list(
      modelReadings
        .slice(-MAX_POSTS)
        .map(({ postNumber, reading }) => inlineCode(`#${postNumber} ${describeModelReading(reading)}`)),
    ),
    "summary-setup": voice.list(listVersions(context)),
    "summary-read": voice.nameEvidence(diagnosis.provided),
    "explain-outdated": voice.nameEvidence(diagnosis.outdated),
    "summary-state": describeSymptom(context),
    "summary-missing": voice.nameEvidence(diagnosis.requests.map(({ id }) => id)),
  };
  return list(writeRows(rows, voice));
}

/** `quoted` collects the lines shown so far, because several candidates often rest on the same ones. */
function describeCandidate(
  candidate: Candidate,
  { rejected }: CaseHistory,
  quoted: Set<string>,
  context: ReplyContext,
): Block {
  const { diagnosis, knowledge, voice } = context;
  const { id, confidence, proof, reason, short } = candidate;
  const name = voice.nameCauses([id]);
  const isSetAside = reason.kind === "no-failure" && diagnosis.verdict !== "unrelated";
  const kind =
    rejected.includes(id) && !diagnosis.findings.some((finding) => finding.id === id)
      ? "rejected"
      : isSetAside
        ? "dated"
        : reason.kind;
  const title = confidence && kind !== "rejected" ? voice.say(`rated-${confidence}`, { title: name }) : name;
  const by = "by" in reason && typeof reason.by === "string" ? inlineCode(reason.by) : "";
  const needs = short?.unmet.map(({ signal, negated }) => inlineCode(negated ? `not ${signal}` : signal)) ?? [];
  const why = voice.sentences([
    voice.say(
      kind === "outranked" && reason.kind === "outranked" ? `reason-outranked-${reason.on}` : `reason-${kind}`,
      { by },
    ),
    kind !== "ruled-out" && needs.length > 0 && voice.say("explain-needs", { signals: voice.list(needs) }),
  ]);
  const shown = reason.kind === "ruled-out" ? reason.by : proof;
  const quotes = shown ? quoteProof(shown, knowledge, diagnosis.secrets).slice(0, MAX_QUOTES) : [];
  const lines = quotes.map(({ text }) => text).filter((text) => !quoted.has(text));
  for (const line of lines) quoted.add(line);
  const heading = voice.say("explain-candidate", { id: inlineCode(id), title });
  return group(heading, why, code(lines, "text"));
}
