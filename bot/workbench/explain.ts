import { readPost } from "../analyze/index.ts";
import {
  type Candidate,
  describeFailure,
  type Hit,
  type SignalTrace,
  type Trace,
  toConfidence,
  trace,
} from "../diagnose/index.ts";
import type { Attachment } from "../files/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { Block, ModelReading, Reading } from "../read/index.ts";
import { describeModelReading, quoteLine } from "../reply/index.ts";
import { describeReason, describeShortfall, nameLines, nameSignals } from "./reasons.ts";

const MAX_BLOCKS = 40;
const WIDTH = 105;

/** For a maintainer: what was read in a post, which signals matched where, and how each candidate fared. */
export function explainPost(
  text: string,
  knowledge: Knowledge,
  attachments: readonly Attachment[] = [],
  modelReading?: ModelReading | null,
): string {
  const readings = readPost(text, knowledge, attachments, modelReading);
  const traced = trace(readings, knowledge);
  const quote = (hit: Hit): string => quoteLine(hit, knowledge, traced.diagnosis.secrets);
  const listLines = (signals: SignalTrace[]): string[] =>
    groupByLine(signals, labelSignal).flatMap((line) => describeLine(line, quote(line.hit)));
  const holding = traced.signals.filter(({ blockedBy }) => !blockedBy);
  const lineless = holding.filter(({ hits }) => hits.length === 0).map((signal) => labelSignal(signal));
  const sections = {
    Read: describeReadings(readings, traced),
    "Lines, and the signals that they match": [
      ...listLines(holding),
      ...wrap(lineless, "Signals that hold without a line: "),
    ],
    "Lines that have a signal's text, and do not count": listLines(traced.signals.filter(({ blockedBy }) => blockedBy)),
    Candidates: traced.candidates.flatMap((candidate) => describeCandidate(candidate, traced)),
    Verdict: describeVerdict(traced),
  };
  return Object.entries(sections)
    .flatMap(([heading, lines]) => (lines.length > 0 ? [heading, ...lines].join("\n  ") : []))
    .join("\n\n");
}

function describeReadings(readings: readonly Reading[], { diagnosis }: Trace): string[] {
  const blocks = readings.flatMap((reading) => reading.blocks);
  const tables = readings.flatMap((reading) => reading.tables);
  const pairs = (record: Record<string, string>): string[] => Object.entries(record).map((pair) => pair.join(" "));
  const facts = {
    language: [diagnosis.language],
    versions: pairs(diagnosis.versions),
    distribution: diagnosis.distribution ? [diagnosis.distribution] : [],
    names: readings.flatMap(({ values }) => pairs(values)),
    rows: tables.map(({ kind, rows, complete }) => `${rows.length} of ${kind}${complete ? "" : " (maybe not all)"}`),
    evidence: diagnosis.provided,
    "language model": readings.flatMap(({ modelReading }) => (modelReading ? describeModelReading(modelReading) : [])),
  };
  // Each row of a table is a block of its own.
  const rowLines = new Set(tables.flatMap(({ rows }) => rows.map((row) => row.line)));
  const outputs = blocks.filter(({ kind, lines }) => kind === "output" && !lines.every((line) => rowLines.has(line)));
  return [
    ...Object.entries(facts).flatMap(([name, list]) => (list.length > 0 ? `${name}: ${list.join(", ")}` : [])),
    ...outputs.slice(0, MAX_BLOCKS).map(describeBlock),
    ...(outputs.length > MAX_BLOCKS ? [`and ${outputs.length - MAX_BLOCKS} more pieces of output`] : []),
  ];
}

function describeBlock({ lines, source, role, pod, container, isRoleGuessed }: Block): string {
  const [from, to] = [lines[0]?.number, lines.at(-1)?.number];
  const owner = role ? `of ${role}${isRoleGuessed ? " (by the prose only)" : ""}` : "of no known role";
  const parts = [`${source ?? "some"} output ${owner}`, pod && `pod ${pod}`, container && `container ${container}`];
  return `${from === to ? `line ${from}` : `lines ${from}-${to}`}: ${parts.filter(Boolean).join(", ")}`;
}

function labelSignal({ name, cause, blockedBy }: SignalTrace, hit?: Hit): string {
  const label = cause ? `${cause}/${name}` : name;
  if (blockedBy) return `${label} (fails \`${blockedBy.join("`, `")}\`)`;
  return hit && hit.trust !== "confirmed" ? `${label} (at most ${toConfidence(hit.trust)})` : label;
}

function describeLine({ hit, signals, alike }: MatchedLine, quote: string): string[] {
  return [
    `${String(hit.line.number).padStart(4)}| ${quote}`,
    ...wrap(signals, "      = "),
    ...(alike.length > 0 ? [`      likewise ${nameLines(alike)}`] : []),
  ];
}

function wrap(names: readonly string[], opening: string): string[] {
  const lines: string[] = [];
  for (const name of names) {
    const last = lines.pop();
    if (last === undefined) lines.push(opening + name);
    else if (last.length + name.length < WIDTH) lines.push(`${last}, ${name}`);
    else lines.push(`${last},`, " ".repeat(opening.length) + name);
  }
  return lines;
}

function describeCandidate(candidate: Candidate, { signals }: Trace): string[] {
  const { id, confidence, proof, reason } = candidate;
  const shortfall = describeShortfall(candidate, signals);
  const lines = [`${id}${confidence ? ` (${confidence})` : ""}: ${describeReason(reason)}`];
  if (proof) lines.push(`  rests on ${nameSignals(proof)}`);
  if (shortfall && reason.kind !== "ruled-out") lines.push(`  ${shortfall}`);
  return lines;
}

function describeVerdict({ diagnosis, states }: Trace): string[] {
  return [
    diagnosis.verdict,
    `${diagnosis.failure.state}: ${describeFailure(diagnosis.failure)}`,
    ...(states.length > 0 ? [`states: ${states.join(", ")}`] : []),
    ...(diagnosis.requests.length > 0 ? [`asks for: ${diagnosis.requests.map(({ id }) => id).join(", ")}`] : []),
  ];
}

interface MatchedLine {
  hit: Hit;
  signals: string[];
  /** Later lines that match the very same signals. */
  alike: number[];
}

/** Turns signals with their lines into lines with their signals, which is shorter and follows the post. */
function groupByLine(signals: readonly SignalTrace[], label: (signal: SignalTrace, hit: Hit) => string): MatchedLine[] {
  const byLine = new Map<Hit["line"], { hit: Hit; labels: Set<string> }>();
  for (const signal of signals) {
    for (const hit of signal.hits) {
      const entry = byLine.get(hit.line) ?? { hit, labels: new Set<string>() };
      entry.labels.add(label(signal, hit));
      byLine.set(hit.line, entry);
    }
  }
  const groups = new Map<string, MatchedLine>();
  for (const [{ number }, { hit, labels }] of [...byLine].sort(([a], [b]) => a.number - b.number)) {
    const key = [...labels].join();
    const group = groups.get(key);
    if (group) group.alike.push(number);
    else groups.set(key, { hit, signals: [...labels], alike: [] });
  }
  return [...groups.values()];
}
