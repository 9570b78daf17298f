import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import { isCalledFine, isNamedInPassing, type Owner, type Row } from "../../read/index.ts";
import type { Confidence } from "../confidence.ts";
import type { Facts } from "./facts.ts";
import { isFailingPod } from "./pod-rows.ts";

/** How sure it is that the owner has one of the roles. Null when it is someone else. */
export function ownershipOf(
  owner: Owner,
  roles: readonly string[],
  facts: Facts,
  knowledge: Knowledge,
): Confidence | null {
  const hasRole = roles.includes(owner.role ?? "");
  if (hasRole && !owner.isRoleGuessed) return "confirmed";
  // People call any of the program's pods by the program's name, so that does not say which role they mean.
  const isOpen = owner.role === undefined || (owner.isRoleGuessed && isWatched(owner.role, knowledge));
  const presumed = isOpen ? roles.map((role) => facts.presumedOwners.get(role)).find(Boolean) : undefined;
  return presumed ?? (hasRole ? "likely" : null);
}

/**
 * Output that names no pod belongs to the roles that are failing or, with none, to the roles that the post is about.
 * That is `confirmed` only when a table shows them failing, and every other failing pod is a `dependant`.
 * It matters only to signals with `of`.
 */
export function presumeOwners(
  failingRoles: readonly (string | undefined)[],
  facts: Facts,
  knowledge: Knowledge,
): Facts["presumedOwners"] {
  const failing = facts.rows.filter(isFailingPod);
  const isOurs = ({ role }: Row): boolean => isWatched(role, knowledge);
  const isDependant = ({ role }: Row): boolean => knowledge.subject.roles[role ?? ""]?.dependant === true;
  const isBeyondDoubt = failing.some(isOurs) && failing.every((row) => isOurs(row) || isDependant(row));
  const roles = failingRoles.length > 0 ? failingRoles : findRolesDiscussed(facts, knowledge);
  const watched = roles.filter((role): role is string => isWatched(role, knowledge));
  return new Map(watched.map((role) => [role, isBeyondDoubt ? "confirmed" : "likely"]));
}

/** None if the post has a pod table, calls one of them fine, or shows any other program. */
function findRolesDiscussed({ blocks, rows, lines }: Facts, knowledge: Knowledge): (string | undefined)[] {
  if (rows.some(({ table }) => table === "pods")) return [];
  const roles = new Set<string | undefined>();
  for (const block of blocks) {
    const [line] = block.lines;
    if (!line || !lines.has(line)) continue;
    if (block.kind !== "prose" && block.role !== undefined && !isWatched(block.role, knowledge)) return [];
    for (const { role, start } of block.mentions) {
      if (!isWatched(role, knowledge) || isCalledFine(line.text, start, knowledge)) return [];
      if (!roles.has(role) && !isNamedInPassing(line.text, start, knowledge)) roles.add(role);
    }
  }
  return [...roles];
}

/** The ids of the evidence that the texts hold. A `describe` looks the same for any pod, so it must be the right one's. */
export function listProvided(facts: Facts, knowledge: Knowledge): Set<string> {
  const provided = facts.freshBlocks.flatMap((block) =>
    block.evidence.filter((id) => {
      const { of, from } = knowledge.evidence.get(id) ?? {};
      return of === undefined || from !== "describe" || ownershipOf(block, [of], facts, knowledge) !== null;
    }),
  );
  return new Set(provided);
}
