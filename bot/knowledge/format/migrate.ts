/**
 * Brings knowledge that was written for any release to the one shape that the rest of the program knows.
 * Files carry no version: each release has only added keys, so the keys that an entry uses tell its shape.
 */
import type { Cause, WrittenCause } from "./cause.ts";
import type { Evidence } from "./evidence.ts";
import { both, type Condition } from "./fields.ts";
import type { Knowledge, WrittenKnowledge } from "./knowledge.ts";
import { createsPod, findChange } from "./request-effects.ts";
import type { SharedStep, Step, WrittenStep } from "./step.ts";
import { effectOf } from "./step-effects.ts";
import type { VersionRule } from "./version.ts";

type Shared = Pick<WrittenKnowledge, "steps" | "subject">;
type FixItem = WrittenStep | SharedStep;

export function migrateKnowledge(written: WrittenKnowledge): Knowledge {
  return {
    ...written,
    words: addWordsFromPhrases(written),
    causes: mapValues(written.causes, (cause) => migrateCause(cause, written)),
    steps: mapValues(written.steps, (steps) => addRungs(steps, written).map((step) => migrateStep(step, written))),
    evidence: mapValues(written.evidence, (evidence) => migrateEvidence(evidence, written)),
    versions: mapValues(written.versions, (version) => migrateVersion(version, written)),
  };
}

/** The commands' words and a title's marks were once phrases that held a list between commas. */
function addWordsFromPhrases({ words, phrases }: WrittenKnowledge): Knowledge["words"] {
  const lists = new Map(words);
  for (const [id, { en = "", zh = "" }] of phrases) {
    const list = id === "words-for-solved" ? "solved-mark" : id.replace(/^word-/, "command-");
    if (list === id) continue;
    const added = `${en},${zh}`.split(/[,，]/).flatMap((word) => word.trim() || []);
    lists.set(list, [...added, ...(lists.get(list) ?? [])]);
  }
  return lists;
}

export function migrateCause(cause: WrittenCause, shared: Shared): Cause {
  return {
    ...cause,
    fix: addRungs(cause.fix, shared).map((item) => ("use" in item ? item : migrateStep(item, shared))),
    check: cause.check.flatMap((item) => migrateCheck(item, shared)),
  };
}

function migrateStep(written: WrittenStep, { subject }: Shared): Step {
  const { destroys: _, ...step } = written;
  return { ...step, does: effectOf(written, subject) };
}

/** A request that changes anything is left out, so that no reply asks for it. */
function migrateEvidence(evidence: Evidence, written: WrittenKnowledge): Evidence {
  const variants = evidence.run.filter((variant) => !findChange(variant, written));
  return {
    ...evidence,
    run: variants.map((variant) => ({ ...variant, creates_pod: createsPod(variant) })),
    search: evidence.search.filter((search) => !findChange(search, written) && !createsPod(search)),
  };
}

function migrateVersion(version: VersionRule, written: WrittenKnowledge): VersionRule {
  return findChange({ run: [version.run ?? ""] }, written) ? { ...version, run: undefined } : version;
}

/** A check that does not say what it does is a look. Shared steps are copied in, since a fix may use them too. */
function migrateCheck(item: FixItem, shared: Shared): Cause["check"] {
  if ("use" in item && listSteps(item, shared).every(({ does }) => does)) return [item];
  return listSteps(item, shared).map((step) => migrateStep({ ...step, does: step.does ?? "look" }, shared));
}

/**
 * In the first release, a step that destroys data was held back alone. Today its whole rung is held back with it, so
 * in a list from that time the harmless steps become the first rung, and the destroying ones the second.
 */
function addRungs<Item extends FixItem>(items: readonly Item[], shared: Shared): Item[] {
  const discards = items.filter((item) => listDiscards(item, shared).length > 0);
  const harmless = items.filter((item) => !discards.includes(item));
  if (!predatesRungs(items, shared) || discards.length === 0 || harmless.length === 0) return [...items];

  // Harmless steps around a discard may be one procedure (stop, delete, start), so the second rung repeats them.
  const isProcedure = items.slice(0, harmless.length).some((item) => discards.includes(item));
  const anyDiscardApplies = either(discards.flatMap((item) => listDiscards(item, shared)).map((step) => step.if));
  const procedure = items.map((item) => ({ ...item, if: both(item.if, anyDiscardApplies) }));
  const secondRung = isProcedure ? procedure : discards;
  return [...harmless, ...secondRung.map((item, at) => (at === 0 ? { ...item, otherwise: true } : item))];
}

function predatesRungs(items: readonly FixItem[], shared: Shared): boolean {
  if (items.some((item) => "does" in item || "or" in item || "otherwise" in item)) return false;
  return items.flatMap((item) => listSteps(item, shared)).some(({ does }) => !does);
}

function listDiscards(item: FixItem, shared: Shared): WrittenStep[] {
  return listSteps(item, shared).filter((step) => effectOf(step, shared.subject) === "discard");
}

/** The step itself, or the shared steps that it stands for. */
export function listSteps(item: FixItem, { steps }: Shared): WrittenStep[] {
  if (!("use" in item)) return [item];
  return (steps.get(item.use) ?? []).map((step) => ({ ...step, if: both(item.if, step.if) }));
}

/** A missing condition always holds. */
function either(conditions: readonly (Condition | undefined)[]): Condition | undefined {
  return conditions.every((condition) => condition !== undefined) ? conditions.flat() : undefined;
}

function mapValues<From, To>(map: ReadonlyMap<string, From>, change: (value: From) => To): Map<string, To> {
  return new Map([...map].map(([id, value]) => [id, change(value)]));
}
