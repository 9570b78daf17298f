import type { Cause, Knowledge } from "../../knowledge/index.ts";
import type { Matcher } from "../signals/matcher.ts";
import type { Finding, Hit, Proof } from "../types.ts";
import { fillCommands } from "./fill.ts";
import type { Request } from "./types.ts";

/** A candidate cause or a failing state, with the evidence that it wants, best first. */
export interface Asker {
  ask: readonly string[];
  weight: number;
  hits: readonly Hit[];
}

const MOST_REQUESTS = 3;
const LEADING_CANDIDATES = 4;

export function askersFor(
  leading: readonly Finding[],
  findings: readonly Finding[],
  states: readonly { id: string; proof: Proof }[],
  knowledge: Knowledge,
): Asker[] {
  const asker = ({ id, proof }: Finding, weight: number): Asker => {
    const cause = knowledge.causes.get(id) as Cause;
    return { ask: cause.proof ? [cause.proof.from, ...cause.ask] : cause.ask, weight, hits: proof.hits };
  };
  const others = findings.filter((finding) => !leading.includes(finding) && !finding.explainedBy);
  const rivals = others.slice(0, LEADING_CANDIDATES).map((finding) => asker(finding, 1));
  const open = leading.filter(({ confidence }) => confidence !== "confirmed").map((finding) => asker(finding, 4));
  if (leading.length > 0) return open.length === 0 ? [] : [...open, ...rivals];
  const ofStates = states.map(({ id, proof }, place) => ({
    ask: knowledge.states.get(id)?.ask ?? [],
    weight: 4 / (1 + place) ** 2,
    hits: proof.hits,
  }));
  return [...ofStates, ...rivals];
}

/** Evidence that several of the leading candidates want comes first, since it tells them apart. */
export function chooseRequests(askers: readonly Asker[], matcher: Matcher): Request[] {
  const wanted = new Map<string, { score: number; hits: readonly Hit[] }>();
  for (const { ask, weight, hits } of askers) {
    const open = new Set(ask.map((id) => coarsest(id, matcher)).filter((id) => !matcher.provided.has(id)));
    for (const [place, id] of [...open].entries()) {
      const entry = wanted.get(id) ?? { score: 0, hits };
      entry.score += weight / (1 + place / 2);
      wanted.set(id, entry);
    }
  }
  const requests: Request[] = [];
  for (const [id, { hits }] of [...wanted].sort((a, b) => b[1].score - a[1].score)) {
    const request = toRequest(id, hits, matcher);
    if (request && !requests.some(({ command }) => command === request.command)) requests.push(request);
    if (requests.length === MOST_REQUESTS) break;
  }
  return requests;
}

function coarsest(id: string, { provided, around }: Matcher): string {
  const refined = around.knowledge.evidence.get(id)?.refines;
  return refined && !provided.has(refined) ? refined : id;
}

function toRequest(id: string, hits: readonly Hit[], matcher: Matcher): Request | null {
  const evidence = matcher.knowledge.evidence.get(id);
  for (const variant of evidence?.run ?? []) {
    const proof = matcher.allows(variant.if);
    // The pod that chose the variant is the one to ask about.
    const own = proof?.hits.filter((hit) => hit.pod && hit.role === evidence?.of) ?? [];
    const commands = proof && fillCommands(variant.run, own.length > 0 ? own : hits, matcher, "ask");
    if (evidence && commands) return { id, command: commands.join("\n"), title: evidence.title, shows: evidence.shows };
  }
  return null;
}
