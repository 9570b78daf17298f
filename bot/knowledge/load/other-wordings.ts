import type { Knowledge } from "../format/knowledge.ts";
import { compilePattern, escapeRegExp, type Pattern } from "../format/pattern.ts";
import type { Signal } from "../format/signal.ts";

/** Adds to each pattern for a line of output the same pattern in the words of the subject's `synonyms`. */
export function addOtherWordings(knowledge: Knowledge): Knowledge {
  // Part of a name, or a placeholder, is not a word of the message.
  const synonyms = Object.entries(knowledge.subject.synonyms).map(
    ([word, others]) => [new RegExp(`(?<![\\w{-])${escapeRegExp(word)}(?![\\w}-])`, "gi"), others] as const,
  );

  function reword(pattern: Pattern): Pattern[] {
    if (pattern.kind !== "text") return [pattern];
    let sources = [pattern.source];
    for (const [word, others] of synonyms)
      sources = sources.flatMap((source) => [source, ...others.map((other) => source.replace(word, other))]);
    return [pattern, ...[...new Set(sources)].slice(1).map(compilePattern)];
  }

  function rewordSignal(signal: Signal): Signal {
    if (!("line" in signal)) return signal;
    const reworded = { ...signal };
    for (const key of ["line", "with", "except", "cleared_by"] as const) {
      const patterns = signal[key];
      if (patterns) reworded[key] = patterns.flatMap(reword);
    }
    return reworded;
  }

  return {
    ...knowledge,
    signals: mapValues(knowledge.signals, rewordSignal),
    causes: mapValues(knowledge.causes, (cause) => ({
      ...cause,
      signals: Object.fromEntries(mapValues(Object.entries(cause.signals), rewordSignal)),
    })),
  };
}

function mapValues<Value>(entries: Iterable<[string, Value]>, change: (value: Value) => Value): Map<string, Value> {
  return new Map([...entries].map(([id, value]) => [id, change(value)]));
}
