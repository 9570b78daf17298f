import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import {
  type Block,
  isCalledFine,
  isNamedInPassing,
  type Line,
  type Reading,
  type Row,
  type Table,
} from "../../read/index.ts";
import { type EventLines, judgeEvents } from "./events.ts";
import { type Expiry, expire } from "./expiry.ts";

/** What several texts say together. Where they differ, the newer one counts. */
export interface Facts extends Omit<Expiry, "expired">, EventLines {
  readings: readonly Reading[];
  blocks: Block[];
  tables: Table[];
  /** Like `values`, from text only: a screenshot may be misread. */
  versions: Record<string, string>;
  values: Record<string, string>;
  /** The values with those of screenshots, for matching only. */
  allValues: Record<string, string>;
  /** The block of a line that still counts. */
  blockOf(line: Line): Block | undefined;
  /** The same facts with the expired lines in view, if there are any: they still show what was installed. */
  withExpired?: Facts;
}

/** The roles to which output that names no pod is assumed to belong. */
export interface Presumption {
  roles: ReadonlySet<string>;
  /** Nothing else in the post is failing, so it can hardly be another pod's. */
  safe: boolean;
}

/** What signals are matched against. */
export interface MatchContext {
  facts: Facts;
  presumption: Presumption;
  knowledge: Knowledge;
}

export const NO_PRESUMPTION: Presumption = { roles: new Set(), safe: false };

export function gatherFacts(readings: readonly Reading[], knowledge: Knowledge): Facts {
  const { expired, ...expiry } = expire(readings, knowledge);
  const [only] = readings.length === 1 ? readings : [];
  const blockOf = only?.blockOf ?? new Map(readings.flatMap((reading) => [...reading.blockOf]));
  const spent = new Set([...expired, ...expiry.overtaken]);
  const texts = readings.filter((reading) => !reading.fromImage);
  const values = Object.assign({}, ...texts.map((reading) => reading.values));
  const facts: Facts = {
    ...expiry,
    ...judgeEvents(readings, expiry.rows),
    readings,
    // An expired block is evidence of nothing, but still names its pod and namespace.
    blocks: readings.flatMap(({ blocks }) => blocks.map((one) => (spent.has(one) ? { ...one, evidence: [] } : one))),
    tables: readings.flatMap((reading) => reading.tables),
    versions: Object.assign({}, ...texts.map((reading) => reading.versions)),
    values,
    allValues: Object.assign({}, ...readings.map((reading) => reading.values), values),
    blockOf: (line) => blockOf.get(line),
  };
  if (expired.size + facts.stale.size === 0) return facts;
  return { ...narrowFacts(facts, (_, block) => !expired.has(block)), withExpired: { ...facts, stale: new Set() } };
}

/** The facts of some lines only. */
export function narrowFacts(facts: Facts, counts: (line: Line, block: Block) => boolean): Facts {
  const blockOf = (line: Line): Block | undefined => {
    const block = facts.blockOf(line);
    return block && counts(line, block) ? block : undefined;
  };
  return { ...facts, blockOf, rows: facts.rows.filter((row) => blockOf(row.line)) };
}

export function readiness({ ready }: Row): "all" | "some" | "none" | null {
  if (ready === null) return null;
  const [up, total] = ready.split("/");
  return up === total ? "all" : up === "0" ? "none" : "some";
}

export function isFailingPod(row: Row): boolean {
  if (row.table !== "pods" || row.status === "Completed" || row.status === "Succeeded") return false;
  return readiness(row) !== "all" || (row.status ?? "Running") !== "Running";
}

/** Output that names no pod belongs to the roles that are failing or, with none, to the post's only subject. */
export function presume(
  failingRoles: readonly (string | undefined)[],
  facts: Facts,
  knowledge: Knowledge,
): Presumption {
  const failing = facts.rows.filter(isFailingPod);
  const isOurs = ({ role }: Row): boolean =>
    isWatched(role, knowledge) || knowledge.subject.roles[role ?? ""]?.dependant === true;
  const roles = failingRoles.length > 0 ? failingRoles : findOnlySubject(facts, knowledge);
  return {
    roles: new Set(roles.filter((role): role is string => isWatched(role, knowledge))),
    safe: failing.some(({ role }) => isWatched(role, knowledge)) && failing.every(isOurs),
  };
}

/** The watched roles that the prose is about, unless the post shows them working or shows anyone else. */
function findOnlySubject({ blocks, rows, blockOf }: Facts, knowledge: Knowledge): (string | undefined)[] {
  if (rows.some(({ table }) => table === "pods")) return [];
  const roles = new Set<string | undefined>();
  for (const {
    kind,
    role,
    mentions,
    lines: [line],
  } of blocks) {
    if (!line || !blockOf(line)) continue;
    if (kind !== "prose" && role !== undefined && !isWatched(role, knowledge)) return [];
    for (const mention of mentions) {
      if (!isWatched(mention.role, knowledge) || isCalledFine(line.text, mention.start)) return [];
      if (!roles.has(mention.role) && !isNamedInPassing(line.text, mention.start)) roles.add(mention.role);
    }
  }
  return [...roles];
}

/** The kinds of evidence that the texts hold. */
export function providedEvidence(facts: Facts, presumption: Presumption, knowledge: Knowledge): Set<string> {
  const provided = new Set<string>();
  for (const block of facts.blocks) {
    for (const id of block.evidence) {
      const { of, from } = knowledge.evidence.get(id) ?? {};
      const isUnowned = block.role === undefined || (block.hinted === true && isWatched(block.role, knowledge));
      if (of === undefined || from !== "describe" || block.role === of || (isUnowned && presumption.roles.has(of)))
        provided.add(id);
    }
  }
  return provided;
}
