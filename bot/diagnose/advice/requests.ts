import type { Cause, Evidence, Knowledge, Text } from "../../knowledge/index.ts";
import type { FailingState } from "../findings/failure.ts";
import type { Finding } from "../findings/ranking.ts";
import { prove } from "../hits/conditions.ts";
import type { Hit } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import { isFailing } from "../target/pods.ts";
import { fillCommands } from "./fill.ts";
import { type Scope, scopeOf } from "./names.ts";

/** A command whose output the poster is asked for. */
export interface Request {
  id: string;
  command: string;
  title: Text;
  shows: Text;
  /** Other evidence that the command prints too. */
  also: string[];
  /** False when the command creates a pod, or changes anything else. */
  readOnly: boolean;
}

type Choice = Omit<Request, "id" | "title">;

/** The evidence that one cause or failing state wants, best first, and how much that counts against the others'. */
interface Vote {
  ask: readonly string[];
  weight: number;
  hits: readonly Hit[];
}

/** The evidence that shows which pods fail, and in which namespace. */
const TARGET = "target";
/** The evidence that shows which of several failing pods a log is from. */
const TARGET_LOG = "target-log";

const WEIGHTS = { outdated: 6, leading: 4, rival: 1 };
const MAX_REQUESTS = 3;
const MAX_RIVALS = 4;

/** With a diagnosis: what would confirm it, or show a rival to be the cause. Nothing once it is confirmed. */
export function voteOnDiagnosis(
  leading: readonly Finding[],
  findings: readonly Finding[],
  knowledge: Knowledge,
): Vote[] {
  const unconfirmed = leading.filter(({ confidence }) => confidence !== "confirmed");
  if (unconfirmed.length === 0) return [];
  const others = findings.filter((finding) => !leading.includes(finding));
  return [
    ...unconfirmed.map((finding) => voteOf(finding, WEIGHTS.leading, knowledge)),
    ...voteOnRivals(others, knowledge),
  ];
}

/** Without one: what the failing states and the possible causes want, and output that has gone out of date. */
export function voteOnOpenCase(
  states: readonly FailingState[],
  findings: readonly Finding[],
  outdated: readonly string[],
  knowledge: Knowledge,
): Vote[] {
  const ofStates = states.map(({ id, proof }, place) => ({
    ask: knowledge.states.get(id)?.ask ?? [],
    weight: WEIGHTS.leading / (1 + place) ** 2,
    hits: proof.hits,
  }));
  // The last state is the most general, and asks when none holds.
  const general = { ask: [...knowledge.states.values()].at(-1)?.ask ?? [], weight: WEIGHTS.leading, hits: [] };
  // Once newer output shows how the pods fail now, what they did before no longer matters.
  const isShownNow = states.some(({ proof }) =>
    proof.hits.some(({ form, age }) => form === "pasted" && age !== "earlier"),
  );
  const again = { ask: isShownNow ? [] : outdated, weight: WEIGHTS.outdated, hits: [] };
  return [again, ...(states.length > 0 ? ofStates : [general]), ...voteOnRivals(findings, knowledge)];
}

/** Evidence that several vote for comes first, since it tells them apart. What is `known` is not asked for. */
export function chooseRequests(votes: readonly Vote[], known: ReadonlySet<string>, matches: Matches): Request[] {
  const wanted = new Map<string, { score: number; hits: readonly Hit[] }>();
  for (const { ask, weight, hits } of votes) {
    const open = new Set(ask.map((id) => toGeneralId(id, known, matches.knowledge)).filter((id) => !known.has(id)));
    for (const [place, id] of [...open].entries()) {
      const entry = wanted.get(id) ?? { score: 0, hits };
      entry.score += weight / (1 + place / 2);
      wanted.set(id, entry);
    }
  }
  const requests: Request[] = [];
  const covered = new Set(known);
  for (const [id, { hits }] of [...wanted].sort((a, b) => b[1].score - a[1].score)) {
    if (covered.has(id) || prove(matches.knowledge.evidence.get(id)?.never ?? [], matches)) continue;
    const scope = scopeOf(hits, matches);
    const { pods, namespace, inCurrentNamespace } = scope.target;
    const isLocated = pods.length > 0 || inCurrentNamespace || namespace !== undefined;
    const request = toRequest(id, covered, scope) ?? (isLocated ? null : requestTarget(covered, scope));
    if (!request || requests.some((other) => other.id === request.id || other.command === request.command)) continue;
    // Starting a pod is the most to ask, and the longest to read, so it never merely fills the last place.
    if (!request.readOnly && requests.length === MAX_REQUESTS - 1) break;
    requests.push(request);
    for (const given of [request.id, ...request.also]) covered.add(given);
    if (requests.length === MAX_REQUESTS) break;
  }
  return requests;
}

/** Adds the request for the names that a held-back step needs, in place of the last if there is no room. */
export function withTargetRequest(requests: Request[], known: ReadonlySet<string>, scope: Scope): Request[] {
  const request = requestTarget(new Set([...known, ...requests.flatMap(({ also }) => also)]), scope);
  if (!request) return requests;
  return [...requests.filter(({ id }) => id !== request.id).slice(0, MAX_REQUESTS - 1), request];
}

function voteOnRivals(findings: readonly Finding[], knowledge: Knowledge): Vote[] {
  const rivals = findings.filter(({ explainedBy }) => !explainedBy).slice(0, MAX_RIVALS);
  return rivals.map((finding) => voteOf(finding, WEIGHTS.rival, knowledge));
}

function voteOf({ id, proof }: Finding, weight: number, knowledge: Knowledge): Vote {
  const cause = knowledge.causes.get(id) as Cause;
  return { ask: cause.proof ? [cause.proof.from, ...cause.ask] : cause.ask, weight, hits: proof.hits };
}

function requestTarget(known: ReadonlySet<string>, scope: Scope): Request | null {
  const { target, matches } = scope;
  const lacksOnlyOwner = target.namespace !== undefined && !target.isAmbiguous && target.pods.some(isFailing);
  const id = lacksOnlyOwner ? TARGET_LOG : TARGET;
  const request = known.has(id) ? null : toRequest(id, known, scope);
  return request && { ...request, id: toGeneralId(id, known, matches.knowledge) };
}

/** Evidence that `refines` another has the same command, so the other is asked for while the post lacks it too. */
function toGeneralId(id: string, known: ReadonlySet<string>, knowledge: Knowledge): string {
  const general = knowledge.evidence.get(id)?.refines;
  return general && !known.has(general) ? general : id;
}

/** With no pod named, a search comes before commands that would rest on a distribution's usual names. */
function toRequest(id: string, known: ReadonlySet<string>, scope: Scope): Request | null {
  const evidence = scope.matches.knowledge.evidence.get(id);
  if (!evidence) return null;
  const chosen = (scope.target.pods.length === 0 && chooseSearch(evidence, known, scope)) || chooseRun(evidence, scope);
  return chosen && { id, title: evidence.title, ...chosen };
}

/** The first of the evidence's searches that applies, and prints nothing that is known. */
function chooseSearch(evidence: Evidence, known: ReadonlySet<string>, scope: Scope): Choice | null {
  for (const { if: condition, also, shows = evidence.shows, run } of evidence.search) {
    if (!prove(condition, scope.matches) || also.some((id) => known.has(id))) continue;
    const command = fillCommands(run, scope, "search");
    if (command !== null) return { command, shows, also, readOnly: true };
  }
  return null;
}

/** The first of the evidence's commands that applies and can be filled. */
function chooseRun(evidence: Evidence, scope: Scope): Choice | null {
  const { matches } = scope;
  for (const { if: condition, run, creates_pod } of evidence.run) {
    const proof = prove(condition, matches);
    if (!proof) continue;
    // If a pod's state chose this command, that is the pod to ask about.
    const own = proof.hits.filter((hit) => hit.pod && hit.role === evidence.of);
    const command = fillCommands(run, own.length > 0 ? scopeOf(own, matches) : scope, "look");
    if (command !== null) return { command, shows: evidence.shows, also: [], readOnly: !creates_pod };
  }
  return null;
}
