import { bold, type Document, group, list } from "../document.ts";
import { evidenceSection, type ReplyContext } from "../sections.ts";
import { joinClauses, nameCauses, nameEvidence } from "../words.ts";
import type { Turn } from "./turn.ts";

const MAX_CAUSES = 3;

/** Where a case stands, so that a person need not read the whole topic to take it over. */
export function handoverSection({ handover, helper, said, says, move }: Turn, context: ReplyContext): Document {
  const { diagnosis, knowledge, voice } = context;
  const { state, findings, faults, provided, requests } = diagnosis;
  const causes = (ids: string[]): string => nameCauses([...new Set(ids)].slice(0, MAX_CAUSES), voice, knowledge);
  const evidence = (ids: string[]): string => nameEvidence(ids, voice, knowledge);
  const open = findings.map(({ id }) => id);
  const rated = faults.map(({ title, confidence }) => voice.say(`rated-${confidence}`, { title: voice.text(title) }));
  // A fix counts as tried once the author has answered it with "still failing".
  const moves = [...said.slice(1).map((reply) => reply.move), says.has("still-failing") ? "climbed" : move];
  const tried = said.flatMap((reply, at) => (moves[at] === "climbed" ? reply.faults.slice(0, 1) : []));
  const dropped = said.flatMap((reply) => reply.findings.map(({ id }) => id)).filter((id) => !open.includes(id));
  const rows = {
    setup: nameVersions(context),
    state: faults.length === 0 ? describeSymptom(context) : "",
    diagnosis: joinClauses(rated, voice),
    read: evidence(provided.filter((id) => !knowledge.evidence.get(id)?.refines)),
    tried: causes(tried),
    dropped: causes(dropped.filter((id) => !tried.includes(id)).reverse()),
    candidates: causes(open.filter((id) => !faults.some((fault) => fault.id === id))),
    missing: evidence(requests.map(({ id }) => id)),
  };
  const items = Object.entries(rows).flatMap(([name, value]) => (value ? voice.say(`summary-${name}`, { value }) : []));
  const heading = handover === "stuck" ? `summary-${faults.length > 0 ? "likely" : "open"}` : `summary-${handover}`;
  const proof = faults[0]?.proof ?? state?.proof;
  return [
    group(bold(voice.say(heading)), list(items.length > 0 ? items : [voice.say("summary-nothing")])),
    proof && evidenceSection(proof, context),
    helper ? voice.say("summary-call", { helper }) : "",
  ];
}

/** The last state is the most general, and its text names no symptom. */
export function describeSymptom({ diagnosis: { state }, knowledge, voice }: ReplyContext): string {
  return state && state.id !== [...knowledge.states.keys()].at(-1) ? voice.text(state.text) : "";
}

export function nameVersions({ diagnosis, knowledge, voice }: ReplyContext): string {
  const versions = Object.entries(diagnosis.versions);
  return voice.list(versions.map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`));
}
