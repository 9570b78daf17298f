import type { Cause } from "../../knowledge/index.ts";
import type { Reading } from "../../read/index.ts";
import { proveAll } from "../hits/conditions.ts";
import type { Matches } from "../hits/matches.ts";
import type { Request } from "./requests.ts";

// What a post lacks, other than the output of a command.

/** The unknown versions on which the cause's confidence or one of its steps depends. */
export function findVersionsThatMatter(cause: Cause, matches: Matches): string[] {
  const { facts, knowledge } = matches;
  const unknownVersion = (name: string): string | undefined => {
    const signal = cause.signals[name] ?? knowledge.signals.get(name);
    return signal && "version" in signal && !facts.versions[signal.version] ? signal.version : undefined;
  };
  const ofSteps = cause.fix.flatMap((step) => step.if ?? []);
  return [...cause.confirmed, ...cause.likely, ...cause.never, ...ofSteps].flatMap((terms) => {
    const keys = terms.flatMap(({ signal }) => unknownVersion(signal) ?? []);
    const rest = terms.filter(({ signal }) => !unknownVersion(signal));
    return keys.length > 0 && proveAll(rest, matches, cause.signals) ? keys : [];
  });
}

/** While the cause is open, any version may turn out to matter. */
export function listUnknownVersions({ facts, knowledge }: Matches): string[] {
  return [...knowledge.versions.keys()].filter((key) => !facts.versions[key]);
}

/** The headings of the template's empty sections that should hold one of these outputs or versions. */
export function findUnfilledSections(
  requests: readonly Request[],
  versions: readonly string[],
  matches: Matches,
): string[] {
  const { facts, knowledge } = matches;
  const titles = versions.map((key) => (knowledge.versions.get(key)?.title ?? key).toLowerCase());
  const holdsVersion = (heading: string): boolean =>
    titles.length > 0 && (/^versions?(?: used)?$/.test(heading) || titles.some((title) => heading.includes(title)));
  const forOutput = requests.flatMap(({ id }) => knowledge.evidence.get(id)?.sections ?? []);
  // A section that holds only a screenshot or a file has no lines either.
  const hasFiles = facts.readings.some(({ origin, screenshots }) => origin !== "post" || screenshots > 0);
  const unfilled = facts.readings.flatMap(({ sections }) => sections.filter(({ lines }) => lines.length === 0));
  const headings = [...new Set(unfilled.map(({ heading }) => heading))];
  return headings.filter(
    (heading) => holdsVersion(heading.toLowerCase()) || (!hasFiles && forOutput.includes(heading)),
  );
}

/** Outdated logs, descriptions and tables are worth asking for again. Other output does not change with the pod. */
export function listOutdated({ provided, facts, knowledge }: Matches): string[] {
  return [...new Set(facts.outdatedBlocks.flatMap((block) => block.evidence))].filter((id) => {
    const { from, table, refines } = knowledge.evidence.get(id) ?? {};
    return !provided.has(id) && !refines && (from ?? table) !== undefined;
  });
}

/** Whether the texts have screenshots, and no evidence could be read from any of them. */
export function hasOnlyUnreadImages(readings: readonly Reading[]): boolean {
  const images = readings.filter((reading) => reading.fromImage);
  const isUseful = ({ blocks }: Reading): boolean => blocks.some(({ evidence }) => evidence.length > 0);
  return (images.length > 0 || readings.some(({ screenshots }) => screenshots > 0)) && !images.some(isUseful);
}
