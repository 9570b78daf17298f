import type { WrittenCause } from "../format/cause.ts";
import type { Condition } from "../format/fields.ts";
import type { WrittenKnowledge } from "../format/knowledge.ts";
import type { Signal } from "../format/signal.ts";
import { OTHER_ROLE, OUTAGE } from "../format/terms.ts";
import { type Entries, type Entry, isMapping } from "../load/entries.ts";
import type { DecodedFile } from "../load/files.ts";
import { type EntryProblem, type FieldPath, suggest } from "./problems.ts";

type Kind = "signal" | "cause" | "evidence" | "step" | "version" | "distribution" | "role" | "layer" | "label";
type OwnSignals = Readonly<Record<string, Signal>>;

/** One id that an entry names. */
export interface Reference {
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
  const idsIn = (section: string): string[] => [
    ...(entries.get(section)?.keys() ?? []),
    ...unparsed.flatMap(
      (file) => (file.section === section && section !== "causes" && file.text.match(/[a-z0-9-]+/g)) || [],
    ),
  ];
  const known: Readonly<Record<Kind, ReadonlySet<string>>> = {
    signal: new Set(idsIn("signals")),
    cause: new Set([...idsIn("causes"), OUTAGE]),
    evidence: new Set(idsIn("evidence")),
    step: new Set(idsIn("steps")),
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
    const scope = ownSignalsOf(entry, knowledge);
    return listReferences(entry, knowledge).flatMap(({ path, kind, name }) => {
      if (known[kind].has(name) || (kind === "signal" && Object.hasOwn(scope, name))) return [];
      const choices = kind === "signal" ? [...Object.keys(scope), ...known.signal] : known[kind];
      return [
        {
          path,
          word: name,
          message: `there is no ${kind} called "${name}"; ${suggest(name, choices, WHERE_TO_DEFINE[kind])}`,
        },
      ];
    });
  };
}

/** A cause's own signals. */
export function ownSignalsOf({ section, id }: Entry, knowledge: WrittenKnowledge): OwnSignals {
  return (section === "causes" && knowledge.causes.get(id)?.signals) || {};
}

export function listReferences({ section, id }: Entry, knowledge: WrittenKnowledge): Reference[] {
  const from = <Value>(values: ReadonlyMap<string, Value>, list: (value: Value) => Reference[]): Reference[] =>
    values.has(id) ? list(values.get(id) as Value) : [];
  switch (section) {
    case "subject":
      return inCondition(["silent"], knowledge.subject.silent);
    case "causes":
      return from(knowledge.causes, inCause);
    case "signals":
      return from(knowledge.signals, (signal) => inSignal([], signal));
    case "steps":
      return from(knowledge.steps, (steps) => steps.flatMap((step, at) => inCondition([at, "if"], step.if)));
    case "states":
      return from(knowledge.states, (state) => [
        ...inCondition(["if"], state.if),
        ...named("evidence", ["ask"], state.ask),
      ]);
    case "notes":
      return from(knowledge.notes, (note) => inCondition(["if"], note.if));
    case "distributions":
      return from(knowledge.distributions, (distribution) => inCondition(["if"], distribution.if));
    case "evidence":
      return from(knowledge.evidence, (evidence) => [
        ...named("role", ["of"], evidence.of),
        ...named("evidence", ["refines"], evidence.refines),
        ...named("role", ["rows_of"], evidence.rows_of),
        ...evidence.run.flatMap((variant, at) => inCondition(["run", at, "if"], variant.if)),
      ]);
    default:
      return [];
  }
}

function named(kind: Kind, path: FieldPath, names: string | readonly string[] = []): Reference[] {
  return (typeof names === "string" ? [names] : names).map((name) => ({ path, kind, name }));
}

function inCondition(path: FieldPath, alternatives: Condition = []): Reference[] {
  return named("signal", path, [...new Set(alternatives.flat().map((term) => term.signal))]);
}

function inSignal(path: FieldPath, signal: Signal): Reference[] {
  if ("any" in signal) return inCondition([...path, "any"], signal.any);
  if ("version" in signal) return named("version", [...path, "version"], signal.version);
  if ("distribution" in signal) return named("distribution", [...path, "distribution"], signal.distribution);
  if ("provided" in signal) return named("evidence", [...path, "provided"], signal.provided);
  const label = "classified" in signal ? named("label", [...path, "as"], `${signal.classified}: ${signal.as}`) : [];
  return "of" in signal ? [...label, ...named("role", [...path, "of"], signal.of)] : label;
}

function inCause(cause: WrittenCause): Reference[] {
  return [
    ...Object.entries(cause.signals).flatMap(([name, own]) => inSignal(["signals", name], own)),
    ...(["confirmed", "likely", "possible", "never"] as const).flatMap((key) => inCondition([key], cause[key])),
    ...(["remarks", "against", "fix", "check"] as const).flatMap((key) =>
      cause[key].flatMap((item, at) => [
        ...inCondition([key, at, "if"], item.if),
        ...named("step", [key, at, "use"], "use" in item ? item.use : []),
      ]),
    ),
    ...named("cause", ["explains"], cause.explains),
    ...named("evidence", ["ask"], cause.ask),
    ...named("evidence", ["proof", "from"], cause.proof?.from),
    ...named("layer", ["layer"], cause.layer),
  ];
}

function tagsOf({ value, replaces }: Entry): string[] {
  const own = isMapping(value) ? [value.tags ?? []].flat().map(String) : [];
  return replaces ? [...own, ...tagsOf(replaces)] : own;
}
