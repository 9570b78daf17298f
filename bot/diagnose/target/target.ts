import { type Distribution, matchAny } from "../../knowledge/index.ts";
import { mayShareNamespace } from "../../read/index.ts";
import { prove } from "../hits/conditions.ts";
import { type Hit, isFromText } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import { findNamespaces, isFromCurrentNamespace } from "./namespace.ts";
import { findPods, installationOf, isFailing, MAX_PODS, type Pod } from "./pods.ts";

/** The installation that advice is aimed at. Every name in it stands in the post's text, never only in a screenshot. */
export interface Target {
  /** By their standing, the deciding ones first. */
  pods: Pod[];
  /** For a pod that shows none of its own. */
  namespace?: string;
  /** The poster reached the pods without `-n`. */
  inCurrentNamespace: boolean;
  /** The post shows several installations, and not which of them it is about. */
  isAmbiguous: boolean;
  /** Whether the pods came with the distribution, or only run on it. Naming the platform shows neither. */
  origin: "own" | "foreign" | "unknown";
}

/** `signals` holds the hits of each signal of a proof, in order. */
export function findTarget(signals: readonly (readonly Hit[])[], matches: Matches): Target {
  const { facts, knowledge } = matches;
  const hits = signals.map((all) => all.filter(isFromText));
  const blocks = facts.blocks.filter(({ lines }) => !lines[0]?.fromImage);
  const allPods = findPods(hits, blocks, facts, knowledge);
  const leading = allPods.filter(({ standing }) => standing === allPods[0]?.standing);
  // Every pod with deciding lines has the fault. Short of those, only the first pod's installation is aimed at.
  const isDecided = leading[0]?.standing === "deciding";
  const chosen = isDecided ? leading : leading.slice(0, 1);
  const pods = allPods.filter((pod) => chosen.some((other) => areRelated(other, pod)));
  const namespaces = findNamespaces(pods, hits.flat(), blocks, facts, knowledge);
  const inCurrentNamespace =
    namespaces.length === 0 && blocks.some((block) => isFromCurrentNamespace(block, knowledge));
  const isAmbiguous = isDecided
    ? namespaces.length > 1 && leading.some((pod) => !pod.namespace)
    : namespaces.length > 1 || leading.some((pod) => !pods.includes(pod));

  const distribution = distributionOf(matches);
  const shownPods = pods.slice(0, MAX_PODS);
  const origin = distribution ? findOrigin(distribution, shownPods, namespaces[0], matches) : "unknown";
  // The distribution's usual namespace counts as stated once the post uses it for anything, or lists the
  // distribution's other pods beside these.
  const usual = distribution?.values.ns?.[0];
  const isUsualShown =
    blocks.some((block) => (block.command?.namespace ?? block.namespace) === usual) ||
    isListedBeside(shownPods, distribution, matches);
  const isInUsual = isUsualShown && !inCurrentNamespace && (pods.length === 0 || origin === "own");
  const namespace = namespaces[0] ?? (isInUsual ? usual : undefined);
  return { pods: shownPods, namespace, inCurrentNamespace, isAmbiguous, origin };
}

/** The namespace that the post gives for one of the target's pods, or for the target as a whole. */
export function namespaceOf(target: Target, pod?: Pod): string | undefined {
  return (pod && isFailing(pod) ? pod.namespace : undefined) ?? target.namespace;
}

export function distributionOf({ facts, knowledge }: Matches): Distribution | undefined {
  return knowledge.distributions.get(facts.distribution ?? "");
}

function findOrigin(
  { own, values }: Distribution,
  pods: Pod[],
  namespace: string | undefined,
  matches: Matches,
): Target["origin"] {
  const isInUsual = namespace !== undefined && namespace === values.ns?.[0];
  if (!own) return isInUsual ? "own" : "unknown";
  if (pods.length > 0 && !pods.some(({ name }) => matchAny(own.pods, name))) return "foreign";
  const hasNeighbour = matches.facts.rows.some(
    (row) => isFromText(row) && (row.namespace ?? namespace) === namespace && matchAny(own.beside, row.name),
  );
  if (isInUsual || hasNeighbour || prove(own.if, matches)) return "own";
  return namespace !== undefined && values.ns ? "foreign" : "unknown";
}

function isListedBeside(pods: Pod[], distribution: Distribution | undefined, { facts }: Matches): boolean {
  const beside = distribution?.own?.beside ?? [];
  return facts.tables.some(
    ({ rows }) =>
      rows.some((row) => isFromText(row) && matchAny(beside, row.name)) &&
      rows.some((row) => pods.some(({ name }) => name === row.name)),
  );
}

function areRelated(a: Pod, b: Pod): boolean {
  return installationOf(a.name) === installationOf(b.name) && mayShareNamespace(a, b);
}
