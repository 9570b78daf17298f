import { type Cause, findChanging, type Knowledge } from "../../knowledge/index.ts";
import type { Matcher } from "../signals/matcher.ts";
import type { Finding, Hit, Proof } from "../types.ts";
import { fillCommands, type Sources, sourcesOf, statedNamespace } from "./fill.ts";
import { isFailing } from "./target.ts";
import type { Request } from "./types.ts";

/** The evidence that a candidate cause or a failing state wants, best first. */
export interface Wish {
  ask: readonly string[];
  weight: number;
  hits: readonly Hit[];
}

/** The evidence that shows which pods fail, and in which namespace. */
const TARGET = "target";
/** The evidence that shows which of several failing pods a log is from. */
const TARGET_LOG = "target-log";

const MOST_REQUESTS = 3;
const MOST_RIVALS = 4;

export function listWishes(
  leading: readonly Finding[],
  findings: readonly Finding[],
  states: readonly { id: string; proof: Proof }[],
  knowledge: Knowledge,
): Wish[] {
  const wishOf = ({ id, proof }: Finding, weight: number): Wish => {
    const cause = knowledge.causes.get(id) as Cause;
    return { ask: cause.proof ? [cause.proof.from, ...cause.ask] : cause.ask, weight, hits: proof.hits };
  };
  const rivals = findings
    .filter((finding) => !leading.includes(finding) && !finding.explainedBy)
    .slice(0, MOST_RIVALS)
    .map((finding) => wishOf(finding, 1));
  if (leading.length > 0) {
    const open = leading.filter(({ confidence }) => confidence !== "confirmed");
    return open.length === 0 ? [] : [...open.map((finding) => wishOf(finding, 4)), ...rivals];
  }
  const ofStates = states.map(({ id, proof }, place) => ({
    ask: knowledge.states.get(id)?.ask ?? [],
    weight: 4 / (1 + place) ** 2,
    hits: proof.hits,
  }));
  return [...ofStates, ...rivals];
}

/** Evidence that several candidates want comes first, since it tells them apart. `had` is not asked for. */
export function chooseRequests(wishes: readonly Wish[], had: ReadonlySet<string>, matcher: Matcher): Request[] {
  const wanted = new Map<string, { score: number; hits: readonly Hit[] }>();
  for (const { ask, weight, hits } of wishes) {
    const open = new Set(ask.map((id) => coarsest(id, had, matcher)).filter((id) => !had.has(id)));
    for (const [place, id] of [...open].entries()) {
      const entry = wanted.get(id) ?? { score: 0, hits };
      entry.score += weight / (1 + place / 2);
      wanted.set(id, entry);
    }
  }
  const requests: Request[] = [];
  for (const [id, { hits }] of [...wanted].sort((a, b) => b[1].score - a[1].score)) {
    const sources = sourcesOf(hits, matcher);
    const request = toRequest(id, sources) ?? (isLocated(sources) ? null : requestTarget(had, sources));
    if (request && !requests.some((one) => one.id === request.id || one.command === request.command))
      requests.push(request);
    if (requests.length === MOST_REQUESTS) break;
  }
  return requests;
}

/** Puts the request for what a held-back step needs among the others. */
export function withTargetRequest(requests: readonly Request[], had: ReadonlySet<string>, sources: Sources): Request[] {
  const request = requestTarget(had, sources);
  if (!request) return [...requests];
  return [...requests.filter(({ id }) => id !== request.id).slice(0, MOST_REQUESTS - 1), request];
}

function isLocated(sources: Sources): boolean {
  return sources.target.pods.length > 0 || sources.target.inCurrentNamespace || statedNamespace(sources) !== undefined;
}

function requestTarget(had: ReadonlySet<string>, sources: Sources): Request | null {
  const { target, matcher } = sources;
  const lacksOnlyOwner = statedNamespace(sources) !== undefined && !target.isAmbiguous && target.pods.some(isFailing);
  const id = lacksOnlyOwner ? TARGET_LOG : TARGET;
  const request = had.has(id) ? null : toRequest(id, sources);
  return request && { ...request, id: coarsest(id, had, matcher) };
}

function coarsest(id: string, had: ReadonlySet<string>, { knowledge }: Matcher): string {
  const refined = knowledge.evidence.get(id)?.refines;
  return refined && !had.has(refined) ? refined : id;
}

function toRequest(id: string, sources: Sources): Request | null {
  const { matcher } = sources;
  const evidence = matcher.knowledge.evidence.get(id);
  for (const { if: condition, run, creates_pod } of evidence?.run ?? []) {
    const proof = matcher.allows(condition);
    // The pod that chose the variant is the one to ask about.
    const own = proof?.hits.filter((hit) => hit.pod && hit.role === evidence?.of) ?? [];
    const commands = proof && fillCommands(run, own.length > 0 ? sourcesOf(own, matcher) : sources, "look");
    if (!evidence || !commands) continue;
    const readOnly = !creates_pod && !findChanging(run);
    return { id, command: commands.join("\n"), title: evidence.title, shows: evidence.shows, readOnly };
  }
  return null;
}
