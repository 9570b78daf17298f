import type { FieldPath } from "./problems.ts";
import { type Cause, type Knowledge, OUTAGE, STRANGER } from "./schema.ts";
import type { Condition } from "./schema-parts.ts";
import type { Signal } from "./signal-schema.ts";

export interface BrokenReference {
  section: string;
  id: string;
  path: FieldPath;
  message: string;
}

type Scope = Readonly<Record<string, Signal>>;

/** One id that an entry names, and the ids that it could have named. */
interface Reference {
  path: FieldPath;
  kind: string;
  name: string;
  known: { has(name: string): boolean };
}

/** Finds ids that name nothing, and signals that are defined by themselves. */
export function checkReferences(knowledge: Knowledge): BrokenReference[] {
  const broken: BrokenReference[] = [];
  const refs = referenceMakers(knowledge);
  const check = <Value>(
    section: string,
    entries: ReadonlyMap<string, Value>,
    list: (value: Value) => Reference[],
  ): void => {
    for (const [id, value] of entries) {
      for (const { path, kind, name, known } of list(value)) {
        if (!known.has(name)) broken.push({ section, id, path, message: `there is no ${kind} called "${name}"` });
      }
    }
  };
  check("subject", new Map([["subject", knowledge.subject]]), (subject) => refs.condition(["silent"], subject.silent));
  check("causes", knowledge.causes, refs.cause);
  check("signals", knowledge.signals, (signal) => refs.signal([], signal, {}));
  check("steps", knowledge.steps, (steps) => steps.flatMap((step, at) => refs.condition([at, "if"], step.if)));
  check("states", knowledge.states, (state) => [
    ...refs.condition(["if"], state.if),
    ...refs.evidence(["ask"], state.ask),
  ]);
  check("notes", knowledge.notes, (note) => refs.condition(["if"], note.if));
  check("distributions", knowledge.distributions, (distribution) => refs.condition(["if"], distribution.if));
  check("evidence", knowledge.evidence, (evidence) => [
    ...refs.roles(["of"], evidence.of ? [evidence.of] : []),
    ...refs.evidence(["refines"], evidence.refines ? [evidence.refines] : []),
    ...refs.roles(["rows_of"], evidence.rows_of),
    ...evidence.run.flatMap((variant, at) => refs.condition(["run", at, "if"], variant.if)),
  ]);
  return [...broken, ...findSignalCircles(knowledge)];
}

function referenceMakers(knowledge: Knowledge) {
  const maker =
    (kind: string, known: Reference["known"]) =>
    (path: FieldPath, names: readonly string[] = []): Reference[] =>
      names.map((name) => ({ path, kind, name, known }));
  const tags = [...knowledge.distributions].flatMap(([id, { tags }]) => [id, ...tags]);
  const roles = maker("role", new Set([...Object.keys(knowledge.subject.roles), STRANGER]));
  const evidence = maker("evidence", knowledge.evidence);
  const distributions = maker("distribution or tag", new Set(tags));
  const causes = maker("cause", new Set([...knowledge.causes.keys(), OUTAGE]));

  const condition = (path: FieldPath, alternatives: Condition = [], scope: Scope = {}): Reference[] =>
    maker("signal", { has: (name) => Object.hasOwn(scope, name) || knowledge.signals.has(name) })(
      path,
      alternatives.flat().map((term) => term.signal),
    );

  const signal = (path: FieldPath, value: Signal, scope: Scope): Reference[] => {
    if ("any" in value) return condition([...path, "any"], value.any, scope);
    if ("version" in value) return maker("version", knowledge.versions)([...path, "version"], [value.version]);
    if ("distribution" in value) return distributions([...path, "distribution"], value.distribution);
    if ("provided" in value) return evidence([...path, "provided"], value.provided);
    return "of" in value ? roles([...path, "of"], value.of) : [];
  };

  const cause = (value: Cause): Reference[] => [
    ...Object.entries(value.signals).flatMap(([name, own]) => signal(["signals", name], own, value.signals)),
    ...(["confirmed", "likely", "possible", "never"] as const).flatMap((key) =>
      condition([key], value[key], value.signals),
    ),
    ...(["remarks", "against", "fix", "check"] as const).flatMap((key) =>
      value[key].flatMap((item, at) => condition([key, at, "if"], item.if, value.signals)),
    ),
    ...(["fix", "check"] as const).flatMap((key) =>
      value[key].flatMap((step, at) =>
        "use" in step ? maker("step", knowledge.steps)([key, at, "use"], [step.use]) : [],
      ),
    ),
    ...causes(["explains"], value.explains),
    ...evidence(["ask"], value.ask),
    ...evidence(["proof", "from"], value.proof && [value.proof.from]),
    ...maker("layer", new Set(knowledge.subject.layers))(["layer"], value.layer ? [value.layer] : []),
  ];

  return { roles, evidence, condition, signal, cause };
}

function findSignalCircles(knowledge: Knowledge): BrokenReference[] {
  const message = "this signal is defined by itself: take it out of one `any`";
  const shared = Object.fromEntries(knowledge.signals);
  const circular = (scope: Scope): string[] =>
    Object.keys(scope).filter((start) => {
      const reached = new Set<string>();
      const visit = (name: string): void => {
        const signal = scope[name];
        for (const term of signal && "any" in signal ? signal.any.flat() : []) {
          if (reached.has(term.signal)) continue;
          reached.add(term.signal);
          visit(term.signal);
        }
      };
      visit(start);
      return reached.has(start);
    });
  return [
    ...circular(shared).map((id) => ({ section: "signals", id, path: [], message })),
    ...[...knowledge.causes].flatMap(([id, cause]) =>
      circular(cause.signals).map((name) => ({ section: "causes", id, path: ["signals", name], message })),
    ),
  ];
}
