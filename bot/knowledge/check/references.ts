import { OUTAGE, type WrittenCause } from "../format/cause.ts";
import { isCondition } from "../format/fields.ts";
import type { SectionName, WrittenKnowledge } from "../format/knowledge.ts";
import { RETIRED_SETS } from "../format/retired-sets.ts";
import type { Signal } from "../format/signal.ts";
import { OTHER_ROLE } from "../format/subject.ts";
import { listsUsedIn } from "../format/words.ts";
import { type Entries, type Entry, isMapping, listChildren } from "../load/entries.ts";
import type { DecodedFile } from "../load/files.ts";
import { type EntryProblem, type FieldPath, suggest } from "./problems.ts";

type Kind = "signal" | "cause" | "evidence" | "step" | "version" | "distribution" | "role" | "layer" | "label" | "list";
type OwnSignals = Readonly<Record<string, Signal>>;

/** One id that an entry names. */
interface Reference {
  path: FieldPath;
  kind: Kind;
  name: string;
}

const WHERE_TO_DEFINE: Readonly<Record<Kind, string>> = {
  signal: "define it under `signals`",
  cause: "`podmedic knowledge list` shows the ids",
  evidence: "use an id from `evidence`, or add one",
  step: "use an id from `steps`, or add one",
  version: "use a key of versions.yaml, or add one",
  distribution: "use an id or a tag from distributions.yaml",
  label: "use a set in `statements`, and one of its labels",
  list: "use an id from `words`, or add one",
  role: "use one of the `roles` in subject.yaml",
  layer: "use one of the `layers` in subject.yaml",
};

/**
 * Returns a check for ids that do not exist. Invalid and disabled entries count as existing, and so does every word
 * in a file with a YAML syntax error. Otherwise one mistake would be reported at every use of the entry.
 */
export function createReferenceCheck(
  knowledge: WrittenKnowledge,
  entries: Entries,
  unparsed: readonly DecodedFile[],
): (entry: Entry) => EntryProblem[] {
  const listWords = (section: string): string[] =>
    unparsed.flatMap((file) => (file.section === section ? (file.text.match(/[a-z0-9-]+/g) ?? []) : []));
  const idsIn = (section: string): string[] => [...(entries.get(section)?.keys() ?? []), ...listWords(section)];
  const known: Readonly<Record<Kind, ReadonlySet<string>>> = {
    signal: new Set(idsIn("signals")),
    cause: new Set([...(entries.get("causes")?.keys() ?? []), OUTAGE]),
    evidence: new Set(idsIn("evidence")),
    step: new Set(idsIn("steps")),
    list: new Set(idsIn("words")),
    version: new Set(idsIn("versions")),
    distribution: new Set([
      ...idsIn("distributions"),
      ...[...(entries.get("distributions")?.values() ?? [])].flatMap(tagsOf),
    ]),
    role: new Set([...Object.keys(knowledge.subject.roles), OTHER_ROLE]),
    layer: new Set(knowledge.subject.layers),
    label: new Set([...knowledge.statements].flatMap(([set, { labels }]) => labels.map((label) => `${set}: ${label}`))),
  };
  return (entry) => {
    const ownSignals = ownSignalsOf(entry, knowledge);
    return listReferences(entry, knowledge).flatMap(({ path, kind, name }) => {
      if (known[kind].has(name) || (kind === "signal" && Object.hasOwn(ownSignals, name))) return [];
      if (kind === "label" && RETIRED_SETS.some((set) => name.startsWith(`${set}:`)))
        return { path, severity: "warning", message: "this set is gone, so the signal never holds; use `statement`" };
      const choices = kind === "signal" ? [...Object.keys(ownSignals), ...known.signal] : known[kind];
      const advice = suggest(name, choices, WHERE_TO_DEFINE[kind]);
      return { path, word: name, message: `there is no ${kind} called "${name}"; ${advice}` };
    });
  };
}

export function ownSignalsOf({ section, id }: Entry, knowledge: WrittenKnowledge): OwnSignals {
  return (section === "causes" && knowledge.causes.get(id)?.signals) || {};
}

export function listReferences({ section, id }: Entry, knowledge: WrittenKnowledge): Reference[] {
  const parsed = section === "subject" ? knowledge.subject : knowledge[section as SectionName].get(id);
  return [...inConditions([], parsed), ...inOtherFields(section, id, knowledge)];
}

/** Finds conditions by their shape, so that one under a new key is checked without being listed here. */
function inConditions(path: FieldPath, value: unknown): Reference[] {
  if (isCondition(value)) return named("signal", path, [...new Set(value.flat().map((term) => term.signal))]);
  return listChildren(value).flatMap(([key, child]) => inConditions([...path, key], child));
}

function inOtherFields(section: string, id: string, knowledge: WrittenKnowledge): Reference[] {
  const from = <Value>(values: ReadonlyMap<string, Value>, list: (value: Value) => Reference[]): Reference[] =>
    values.has(id) ? list(values.get(id) as Value) : [];
  switch (section) {
    case "causes":
      return from(knowledge.causes, inCause);
    case "signals":
      return from(knowledge.signals, (signal) => inSignal([], signal));
    case "steps":
      return from(knowledge.steps, (steps) => inSteps([], steps));
    case "words":
      return from(knowledge.words, (phrases) => named("list", [], listsUsedIn(phrases)));
    case "questions":
      return from(knowledge.questions, ({ asks }) => named("list", ["asks"], listsUsedIn(asks)));
    case "states":
      return from(knowledge.states, (state) => [
        ...named("evidence", ["ask"], state.ask),
        ...named("cause", ["suspects"], state.suspects),
      ]);
    case "evidence":
      return from(knowledge.evidence, (evidence) => [
        ...named("role", ["of"], evidence.of),
        ...named("evidence", ["refines"], evidence.refines),
        ...named("role", ["rows_of"], evidence.rows_of),
        ...evidence.search.flatMap(({ also }, at) => named("evidence", ["search", at, "also"], also)),
      ]);
    default:
      return [];
  }
}

function inSignal(path: FieldPath, signal: Signal): Reference[] {
  if ("version" in signal) return named("version", [...path, "version"], signal.version);
  if ("distribution" in signal) return named("distribution", [...path, "distribution"], signal.distribution);
  if ("provided" in signal) return named("evidence", [...path, "provided"], signal.provided);
  const label = "classified" in signal ? named("label", [...path, "as"], `${signal.classified}: ${signal.as}`) : [];
  return "of" in signal ? [...label, ...named("role", [...path, "of"], signal.of)] : label;
}

function inCause(cause: WrittenCause): Reference[] {
  return [
    ...Object.entries(cause.signals).flatMap(([name, signal]) => inSignal(["signals", name], signal)),
    ...inSteps(["fix"], cause.fix),
    ...inSteps(["check"], cause.check),
    ...cause.questions.flatMap(({ asks }, at) => named("list", ["questions", at, "asks"], listsUsedIn(asks))),
    ...named("cause", ["explains"], cause.explains),
    ...named("evidence", ["ask"], cause.ask),
    ...named("evidence", ["proof", "from"], cause.proof?.from),
    ...named("layer", ["layer"], cause.layer),
  ];
}

function inSteps(path: FieldPath, items: WrittenCause["fix"]): Reference[] {
  return items.flatMap((item, at) =>
    "use" in item
      ? named("step", [...path, at, "use"], item.use)
      : named("step", [...path, at, "through"], Object.keys(item.through ?? {})),
  );
}

function named(kind: Kind, path: FieldPath, names: string | readonly string[] = []): Reference[] {
  return [names].flat().map((name) => ({ path, kind, name }));
}

/** A distribution's tags as written, with those of the entry that it replaces. */
function tagsOf({ value, replaces }: Entry): string[] {
  const own = isMapping(value) ? [value.tags ?? []].flat().map(String) : [];
  return replaces ? [...own, ...tagsOf(replaces)] : own;
}
