import { isWatched, type Knowledge, matchAny } from "../../knowledge/index.ts";
import {
  type Block,
  isCalledFine,
  type Line,
  listPossibleNamespaces,
  mayShareNamespace,
  type Reading,
  type Row,
  stanceAt,
  workloadOf,
} from "../../read/index.ts";
import type { Facts } from "./facts.ts";

// A listing of every namespace can hold several installations of the watched program. A case is about one.

/** A pod, or any other object. */
interface Named {
  name: string;
  namespace?: string | null;
}

/** More rows than this are compared no further, since each is compared with every other. */
const MAX_PODS = 200;
/** `name`, or `namespace/name`. */
const NAME = /(?:([a-z0-9-]{1,63})\/)?([a-z0-9][a-z0-9-]{0,252})/g;

/** Whether they surely belong to different installations: by namespace, or as `cart-db-0` and `shop-db-0` do. */
export function areSeparate(a: Named, b: Named, knowledge: Knowledge): boolean {
  const [first, second] = [releaseOf(a.name, knowledge), releaseOf(b.name, knowledge)];
  return !mayShareNamespace(a, b) || (first !== undefined && second !== undefined && first !== second);
}

/** The watched program's pod rows, if they are of more than one installation. */
export function listMixedPods({ rows }: Facts, knowledge: Knowledge): Row[] {
  const pods = rows.filter(({ table, role }) => table === "pods" && isWatched(role, knowledge)).slice(0, MAX_PODS);
  // The same test as `areSeparate` on every pair, in one pass.
  const namespaces = new Set(pods.flatMap(({ namespace }) => namespace || []));
  const releases = new Set(pods.flatMap(({ name }) => releaseOf(name, knowledge) ?? []));
  return namespaces.size > 1 || releases.size > 1 ? pods : [];
}

/** The first pod of each installation. */
export function pickOneOfEach(pods: readonly Row[], knowledge: Knowledge): Row[] {
  return pods.filter((pod, at) => pods.slice(0, at).every((seen) => areSeparate(pod, seen, knowledge)));
}

/**
 * The listed installations as `namespace/workload`, for the poster to choose from. No pod stands for one, since a pod
 * that the poster then names would be taken for the failing one. Empty if the listing does not show their namespaces.
 */
export function listInstallations(facts: Facts, knowledge: Knowledge): string[] {
  const pods = pickOneOfEach(listMixedPods(facts, knowledge), knowledge);
  const isLocated = pods.every(({ namespace, line }) => namespace && !line.fromImage);
  return isLocated ? pods.map(({ name, namespace }) => `${namespace}/${workloadOf(name)}`) : [];
}

/** The pods that the poster means. A post that is only a name answers the bot's question, and overrides earlier words. */
export function findAskedAbout(pods: readonly Row[], { readings }: Facts, knowledge: Knowledge): Row[] {
  const answerAt = readings.findLastIndex(({ statement }) => statement.bareName);
  const answered = answerAt < 0 ? [] : findNamed(pods, readings.slice(answerAt), knowledge);
  return pickOneOfEach(answered, knowledge).length === 1 ? answered : findNamed(pods, readings, knowledge);
}

/** The pods that the words name, by their own name, their release's or their namespace. */
function findNamed(pods: readonly Row[], readings: readonly Reading[], knowledge: Knowledge): Row[] {
  const prose = readings.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === "prose"));
  const names = prose.flatMap((block) => listNames(block, knowledge));
  const namespaces = new Set([
    ...prose.flatMap((block) => listPossibleNamespaces(block, knowledge)),
    ...readings.flatMap(({ statement }) => [statement.namespace, statement.bareName]),
    ...names.map(({ namespace }) => namespace),
  ]);
  const inNamespace = pods.filter(({ namespace }) => namespace && namespaces.has(namespace));
  const candidates = inNamespace.length > 0 ? inNamespace : pods;
  const hyphenated = new Set(names.map(({ name }) => name).filter((name) => name.includes("-")));
  const named = [...hyphenated].flatMap((name) => {
    const exact = candidates.filter((pod) => pod.name === name);
    const fitting = exact.length > 0 ? exact : candidates.filter((pod) => pod.name.includes(name));
    // A name that fits them all, such as the chart's, picks none.
    return fitting.length < pods.length ? fitting : [];
  });
  return named.length > 0 ? named : inNamespace;
}

/** The facts without what belongs to the `others`, which are separate from all of the `kept`. */
export function leaveOut(others: readonly Row[], kept: readonly Row[], facts: Facts, knowledge: Knowledge): Facts {
  const objects = new Map<Line, Named>([
    ...facts.readings.flatMap(({ events }) =>
      events.flatMap(({ object, lines }) => (object ? lines.map((line) => [line, object] as const) : [])),
    ),
    ...facts.tables.flatMap(({ rows }) => rows.map((row) => [row.line, row] as const)),
  ]);
  const isKept = (line: Line, { kind, role, pod, namespace }: Block): boolean => {
    const object = objects.get(line) ?? (pod ? { name: pod, namespace } : undefined);
    if (!object || kind === "prose" || !isWatched(role, knowledge)) return true;
    const isWith = (row: Row): boolean => !areSeparate(object, row, knowledge);
    return kept.some(isWith) || !others.some(isWith);
  };
  const lines = new Map([...facts.lines].filter(([line, { block }]) => isKept(line, block)));
  const keepBlocks = (blocks: Block[]): Block[] =>
    blocks.filter((block) => block.lines.some((line) => lines.has(line)));
  const keepRows = (rows: Row[]): Row[] => rows.filter(({ line }) => lines.has(line));
  const begins = (value: string, rows: readonly Row[]): boolean =>
    rows.some(({ name }) => name.startsWith(`${value}-`));
  const ofKept = knowledge.subject.values.flatMap(({ line, like }) =>
    kept
      .flatMap(({ name }) => Object.entries(matchAny(line, name)?.values ?? {}))
      .filter(([, value]) => !like || matchAny(like, value)),
  );
  const stated = Object.entries(facts.values).filter(([, value]) => !begins(value, others) || begins(value, kept));
  return {
    ...facts,
    lines,
    blocks: keepBlocks(facts.blocks),
    freshBlocks: keepBlocks(facts.freshBlocks),
    tables: facts.tables.map((table) => ({ ...table, rows: keepRows(table.rows) })),
    rows: keepRows(facts.rows),
    values: Object.fromEntries([...ofKept, ...stated]),
    otherNamespaces: others.flatMap(({ namespace }) =>
      namespace && !kept.some((own) => mayShareNamespace(own, { namespace })) ? namespace : [],
    ),
  };
}

/** What stands before the program's name in an object's name, unless that is only an operator's mark for a role. */
function releaseOf(name: string, { subject }: Knowledge): string | undefined {
  const at = name.indexOf(subject.name.toLowerCase());
  const release = name.slice(0, at);
  const isMark = Object.values(subject.roles).some(({ pods }) => matchAny(pods, release));
  return at < 0 || isMark ? undefined : release;
}

/** The names in a line of prose that hold the program's own, except those that the poster calls fine or rules out. */
function listNames({ lines: [line] }: Block, knowledge: Knowledge): Named[] {
  const text = line?.text ?? "";
  return [...text.matchAll(NAME)]
    .filter(({ 2: name }) => name?.includes(knowledge.subject.name.toLowerCase()))
    .filter(({ index }) => !isCalledFine(text, index, knowledge) && stanceAt(text, index, knowledge) !== "denied")
    .map(({ 1: namespace, 2: name = "" }) => ({ name, namespace }));
}
