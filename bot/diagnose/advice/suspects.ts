import type { Cause } from "../../knowledge/index.ts";
import type { FailingState } from "../findings/failure.ts";
import type { Finding } from "../findings/ranking.ts";
import { prove, proveAll } from "../hits/conditions.ts";
import type { Matches } from "../hits/matches.ts";
import type { Request } from "./requests.ts";

const MAX_SUSPECTS = 2;

/** Of causes that are only possible, those that the poster's own words point to come first. */
export function putNamedFirst(findings: readonly Finding[], matches: Matches): Finding[] {
  const isNamed = ({ id }: Finding): boolean => {
    const { possible, likely, signals } = matches.knowledge.causes.get(id) as Cause;
    const proofs = [...likely, ...possible].flatMap((terms) => proveAll(terms, matches, signals) ?? []);
    return proofs.some(({ hits }) => hits.some(({ form }) => form === "reported"));
  };
  return findings.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
}

/**
 * The likeliest causes of an open case: those that the post supports, and then the usual ones for its symptom.
 * A usual one counts only while nothing rules it out, and a request would show it.
 */
export function chooseSuspects(
  findings: readonly Finding[],
  state: FailingState | undefined,
  requests: readonly Request[],
  matches: Matches,
): string[] {
  const { causes, states } = matches.knowledge;
  const requested = new Set(requests.flatMap(({ id, also }) => [id, ...also]));
  const usual = (states.get(state?.id ?? "")?.suspects ?? []).filter((id) => {
    const cause = causes.get(id);
    return cause?.ask.some((evidence) => requested.has(evidence)) && !prove(cause.never, matches, cause.signals);
  });
  return [...new Set([...findings.map(({ id }) => id), ...usual])].slice(0, MAX_SUSPECTS);
}
