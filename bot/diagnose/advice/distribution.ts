import { type Distribution, matchAny } from "../../knowledge/index.ts";
import type { Matcher } from "../signals/matcher.ts";
import { findTarget, isFromText, type Target } from "./target.ts";

/** The first distribution that applies and that the failing pods can belong to; else the forum's default. */
export function chooseDistribution(matcher: Matcher): string | undefined {
  const { distributions, defaultDistribution } = matcher.knowledge;
  const entries = [...distributions];
  const target = findTarget([], matcher);
  const fits = (entry: Distribution): boolean => relate(entry, target, matcher) !== "foreign";
  // The entry without an `if` is tried last, since a forum's own entries stand after it.
  const shown =
    entries.find(([, entry]) => entry.if && matcher.prove(entry.if) && fits(entry)) ??
    entries.find(([, entry]) => !entry.if);
  if (!defaultDistribution || shown?.[1].values.ns) return shown?.[0];

  const assumed = entries.findLast(([id, entry]) => {
    const applies = entry.tags.includes(defaultDistribution) && entry.assumed && matcher.prove(entry.assumed);
    return (id === defaultDistribution || applies) && fits(entry);
  });
  return (assumed ?? shown)?.[0];
}

export function distributionOf(matcher: Matcher): Distribution | undefined {
  return matcher.knowledge.distributions.get(matcher.distribution ?? "");
}

/** Whether the post shows that the pods are the distribution's own. Naming the platform does not show that. */
export function isOwn(target: Target, matcher: Matcher): boolean {
  const distribution = distributionOf(matcher);
  return distribution !== undefined && relate(distribution, target, matcher) === "own";
}

function relate({ own, values }: Distribution, target: Target, matcher: Matcher): "own" | "foreign" | "unknown" {
  const { namespace, pods } = target;
  const isAtHome = namespace !== undefined && namespace === values.ns?.[0];
  if (!own) return isAtHome ? "own" : "unknown";
  const hasNeighbour = matcher.facts.rows.some(
    (row) => isFromText(row) && (row.namespace ?? namespace) === namespace && matchAny(own.beside, row.name),
  );
  const isNamedLikeOwn = pods.length === 0 || pods.some(({ name }) => matchAny(own.pods, name));
  if (!isNamedLikeOwn) return "foreign";
  if (isAtHome || hasNeighbour || matcher.prove(own.if)) return "own";
  return namespace !== undefined && values.ns ? "foreign" : "unknown";
}
