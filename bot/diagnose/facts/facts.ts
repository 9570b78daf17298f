import type { Knowledge } from "../../knowledge/index.ts";
import type { Block, Line, Reading, Row, Table } from "../../read/index.ts";
import type { Confidence } from "../confidence.ts";
import { findExpiry } from "./expiry.ts";
import { type JudgedLine, judgeLines } from "./lines.ts";

/** What one person's texts say together. Where they differ, the newer one counts. */
export interface Facts {
  readings: readonly Reading[];
  lines: ReadonlyMap<Line, JudgedLine>;
  /** Expired ones too, since those still name a pod and its namespace. */
  blocks: Block[];
  /** The blocks that spare the poster a request for their kind of evidence. */
  freshBlocks: Block[];
  /** Output whose pod has changed since, and that no post gives again. */
  outdatedBlocks: Block[];
  tables: Table[];
  /** The newest row of each object. */
  rows: Row[];
  /** `versions` and `values` are from text only, since a screenshot may be misread. */
  versions: Record<string, string>;
  values: Record<string, string>;
  /** Values that signals may compare, and that no command may use. */
  screenshotValues: Record<string, string>;
  /** The roles to which output that names no pod is taken to belong, each with how sure that is. */
  presumedOwners: ReadonlyMap<string, Confidence>;
  /** Namespaces that hold only installations which the case is not about. */
  otherNamespaces: string[];
  /** The packaging that the poster has, by its id in distributions.yaml. */
  distribution?: string;
}

/** What the texts say by themselves. The presumed owners and the distribution need signals, so `examine` adds them. */
export function gatherFacts(readings: readonly Reading[], knowledge: Knowledge): Facts {
  const expiry = findExpiry(readings, knowledge);
  const blocks = readings.flatMap((reading) => reading.blocks);
  const texts = readings.filter((reading) => !reading.fromImage);
  const screenshots = readings.filter((reading) => reading.fromImage);
  return {
    readings,
    lines: judgeLines(readings, expiry),
    blocks,
    freshBlocks: blocks.filter((block) => !expiry.expired.has(block) && !expiry.outdated.has(block)),
    outdatedBlocks: [...expiry.outdated],
    tables: readings.flatMap((reading) => reading.tables),
    rows: expiry.rows,
    versions: mergeVersions(readings),
    values: Object.assign({}, ...texts.map((reading) => reading.values)),
    screenshotValues: Object.assign({}, ...screenshots.map((reading) => reading.values)),
    presumedOwners: new Map(),
    otherNamespaces: [],
  };
}

export function mergeVersions(readings: readonly Reading[]): Facts["versions"] {
  return Object.assign({}, ...readings.map((reading) => (reading.fromImage ? {} : reading.versions)));
}

/** The facts of the lines that `counts` picks. */
export function keepLines(facts: Facts, counts: (line: Line, block: Block) => boolean): Facts {
  const lines = new Map([...facts.lines].filter(([line, { block }]) => counts(line, block)));
  return { ...facts, lines, rows: facts.rows.filter((row) => lines.has(row.line)) };
}

/** The facts as if no line had expired. */
export function ignoreAges(facts: Facts): Facts {
  return { ...facts, lines: new Map([...facts.lines].map(([line, judged]) => [line, { ...judged, age: "current" }])) };
}
