import type { LineSignal, Signal } from "../knowledge/index.ts";
import { findLineHits } from "./line-hits.ts";
import type { Matcher, Scope } from "./matcher.ts";
import type { Hit, Proof } from "./types.ts";

export interface SignalTrace {
  name: string;
  /** The cause that defines it; null for a shared signal. */
  cause: string | null;
  /** Empty for a signal that rests on no line, such as a version. */
  hits: Hit[];
  /** Set when its text is in the post and it still does not hold: the options that set those lines aside. */
  blockedBy?: string[];
}

/** Each signal that holds, and each whose text is there in vain. `proofs` holds the candidates' proofs, by cause. */
export function traceSignals(matcher: Matcher, proofs: ReadonlyMap<string, Proof | null>): SignalTrace[] {
  const { signals, causes } = matcher.around.knowledge;
  const trace = (name: string, signal: Signal, cause: string | null, scope: Scope): SignalTrace[] => {
    // A signal that uses another's captures holds only inside a proof.
    const proved = proofs.get(cause ?? "")?.signals.find((one) => one.name === name)?.hits;
    const hits = proved ?? matcher.hitsOf(name, scope);
    if (hits) return [{ name, cause, hits }];
    const blocked = "line" in signal ? findBlocked(signal, matcher) : null;
    return blocked ? [{ name, cause, ...blocked }] : [];
  };
  return [
    ...[...signals].flatMap(([name, signal]) => trace(name, signal, null, {})),
    ...[...causes].flatMap(([id, cause]) =>
      Object.entries(cause.signals).flatMap(([name, signal]) => trace(name, signal, id, cause.signals)),
    ),
  ];
}

function findBlocked(signal: LineSignal, { around }: Matcher): Pick<SignalTrace, "hits" | "blockedBy"> | null {
  // `with` is part of the text that is looked for, not a reason to set it aside.
  const { line, with: also, commands, ...options } = signal;
  const bare = { line, with: also, commands };
  const hits = findLineHits(bare, around);
  if (hits.length === 0) return null;
  const all = Object.entries(options);
  const alone = all.filter(([key, value]) => findLineHits({ ...bare, [key]: value }, around).length === 0);
  return { hits, blockedBy: (alone.length > 0 ? alone : all).map(([key]) => key) };
}
