import type { Cause, Knowledge, LineSignal, Signal, Term } from "../knowledge/index.ts";
import type { Reading } from "../read/index.ts";
import { CONFIDENCES, type Confidence, isSurer } from "./confidence.ts";
import { type DiagnoseOptions, type Diagnosis, diagnose } from "./diagnose.ts";
import { examine } from "./examine.ts";
import { assessCause } from "./findings/causes.ts";
import type { Finding } from "./findings/ranking.ts";
import { hitsOf, type OwnSignals, type Proof, prove, proveAll } from "./hits/conditions.ts";
import type { Hit } from "./hits/hit.ts";
import { findLineHits } from "./hits/lines.ts";
import type { Matches } from "./hits/matches.ts";

/** Why a candidate won or lost. */
export type Reason =
  /** The reply leads with it, or gives it as a second, separate fault. */
  | { kind: "first" | "second" }
  | { kind: "explained"; by: string }
  /** At equal confidence the earlier layer wins, and then the order of the entries. */
  | { kind: "outranked"; by: string; on: "confidence" | "layer" | "order" }
  /** It is only `possible`, and nothing is surer. */
  | { kind: "unsure" }
  /** One of its `never` alternatives holds. */
  | { kind: "ruled-out"; by: Proof }
  /** It fits, but nothing shows that the watched program is failing. */
  | { kind: "no-failure" }
  /** One of its own signals holds, but no whole alternative does. */
  | { kind: "incomplete" };

export interface Candidate {
  id: string;
  /** Null, like `proof`, when no alternative holds. */
  confidence: Confidence | null;
  proof: Proof | null;
  reason: Reason;
  /**
   * The surer alternative that comes closest, and its terms that fail. With none failing, it holds but its lines
   * are too weak: the poster only says or guesses so, or their pod is only presumed.
   */
  short?: { of: Confidence; unmet: Term[] };
}

export interface SignalTrace {
  name: string;
  /** The cause that defines it; null for a shared signal. */
  cause: string | null;
  /** Empty for a signal that rests on no line, such as a version. */
  hits: Hit[];
  /** Set when its text is in the post and it still does not hold: the options that set those lines aside. */
  blockedBy?: string[];
}

export interface Trace {
  diagnosis: Diagnosis;
  /** False when no text passes the word test; nothing is matched then. */
  onTopic: boolean;
  /** The failing states that hold. */
  states: string[];
  signals: SignalTrace[];
  /** The findings in their rank, then the causes that did not become one. */
  candidates: Candidate[];
}

/** Diagnoses the texts, and gives the grounds as data. The hits hold post text: mask it before showing it. */
export function trace(readings: readonly Reading[], knowledge: Knowledge, options: DiagnoseOptions = {}): Trace {
  const diagnosis = diagnose(readings, knowledge, options);
  if (diagnosis.failure.reason === "off-topic")
    return { diagnosis, onTopic: false, states: [], signals: [], candidates: [] };

  const { matches, states } = examine(readings, knowledge);
  const ranked = diagnosis.findings.map((finding) => ({
    ...finding,
    reason: reasonForRank(finding, diagnosis, knowledge),
  }));
  const losers = [...knowledge.causes].flatMap(([id, cause]) =>
    ranked.some((finding) => finding.id === id) ? [] : traceLoser(id, cause, matches),
  );
  losers.sort((a, b) => Number(a.confidence === null) - Number(b.confidence === null));
  const candidates = [...ranked, ...losers].map((candidate) => ({
    ...candidate,
    short: findShortfall(candidate, matches),
  }));
  const signals = traceSignals(matches, new Map(candidates.map(({ id, proof }) => [id, proof])));
  return { diagnosis, onTopic: true, states: states.map(({ id }) => id), signals, candidates };
}

function reasonForRank(finding: Finding, { faults }: Diagnosis, { causes }: Knowledge): Reason {
  const place = faults.findIndex(({ id }) => id === finding.id);
  if (place >= 0) return { kind: place === 0 ? "first" : "second" };
  if (finding.explainedBy) return { kind: "explained", by: finding.explainedBy };
  const [winner] = faults;
  if (!winner) return { kind: "unsure" };
  if (isSurer(winner.confidence, finding.confidence)) return { kind: "outranked", by: winner.id, on: "confidence" };
  const isSameLayer = causes.get(winner.id)?.layer === causes.get(finding.id)?.layer;
  return { kind: "outranked", by: winner.id, on: isSameLayer ? "order" : "layer" };
}

function traceLoser(id: string, cause: Cause, matches: Matches): Candidate[] {
  const finding = assessCause(id, cause, matches);
  if (finding) {
    const veto = prove(cause.never, matches, cause.signals);
    return [{ ...finding, reason: veto ? { kind: "ruled-out", by: veto } : { kind: "no-failure" } }];
  }
  // Only an alternative's first signal is telling. The later ones hold in most posts, and would list every cause.
  const opening = CONFIDENCES.flatMap((level) => cause[level]).flatMap(([first]) =>
    first?.negated === false ? first.signal : [],
  );
  const isTouched = opening.some(
    (name) => Object.hasOwn(cause.signals, name) && hitsOf(name, matches, cause.signals)?.length,
  );
  return isTouched ? [{ id, confidence: null, proof: null, reason: { kind: "incomplete" } }] : [];
}

function findShortfall({ id, confidence }: Candidate, matches: Matches): Candidate["short"] {
  const cause = matches.knowledge.causes.get(id) as Cause;
  const options = CONFIDENCES.filter((level) => confidence === null || isSurer(level, confidence)).flatMap((of) =>
    cause[of].map((terms) => {
      const met: Term[] = [];
      for (const term of terms) if (proveAll([...met, term], matches, cause.signals)) met.push(term);
      return {
        of,
        unmet: terms.filter((term) => !met.includes(term)),
        seen: met.filter((term) => !term.negated).length,
      };
    }),
  );
  const [closest] = options.sort(
    (a, b) => Math.sign(b.seen) - Math.sign(a.seen) || a.unmet.length - b.unmet.length || b.seen - a.seen,
  );
  return closest && { of: closest.of, unmet: closest.unmet };
}

/** Each signal that holds, and each whose text is there but does not count. `proofs` are the candidates', by cause. */
function traceSignals(matches: Matches, proofs: ReadonlyMap<string, Proof | null>): SignalTrace[] {
  const { signals, causes } = matches.knowledge;
  const trace = (name: string, signal: Signal, cause: string | null, own: OwnSignals): SignalTrace[] => {
    // A signal that uses another's captures holds only inside a proof.
    const proved = proofs.get(cause ?? "")?.signals.find((part) => part.name === name)?.hits;
    const hits = proved ?? hitsOf(name, matches, own);
    if (hits) return [{ name, cause, hits }];
    const blocked = "line" in signal ? findBlocked(signal, matches) : null;
    return blocked ? [{ name, cause, ...blocked }] : [];
  };
  return [
    ...[...signals].flatMap(([name, signal]) => trace(name, signal, null, {})),
    ...[...causes].flatMap(([id, cause]) =>
      Object.entries(cause.signals).flatMap(([name, signal]) => trace(name, signal, id, cause.signals)),
    ),
  ];
}

function findBlocked(
  signal: LineSignal,
  { facts, knowledge }: Matches,
): Pick<SignalTrace, "hits" | "blockedBy"> | null {
  // `with` is part of the text that is looked for, not a reason to set it aside.
  const { line, with: also, commands, ...options } = signal;
  const bare = { line, with: also, commands };
  const hits = findLineHits(bare, facts, knowledge);
  if (hits.length === 0) return null;
  const all = Object.entries(options);
  const alone = all.filter(([key, value]) => findLineHits({ ...bare, [key]: value }, facts, knowledge).length === 0);
  return { hits, blockedBy: (alone.length > 0 ? alone : all).map(([key]) => key) };
}
