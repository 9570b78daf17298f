import { bold, type Document, group, list } from "../document.ts";
import { evidenceSection, listVersions, type ReplyContext } from "../sections.ts";
import type { Voice } from "../voice.ts";
import { listRuledOut, type Turn } from "./turn.ts";

const MAX_CAUSES = 3;

/** Where a case stands, so that a person need not read the whole topic to take it over. */
export function handoverSection({ handover, helper, said, heard, move }: Turn, context: ReplyContext): Document {
  const { diagnosis, knowledge, voice } = context;
  const { state, findings, faults, provided, requests } = diagnosis;
  const causes = (ids: string[]): string => voice.nameCauses([...new Set(ids)].slice(0, MAX_CAUSES));
  const open = findings.map(({ id }) => id);
  const rated = faults.map(({ title, confidence }) => voice.say(`rated-${confidence}`, { title: voice.text(title) }));
  // A fix counts as tried once the author has answered it with "still failing".
  const moves = [...said.slice(1).map((reply) => reply.move), heard.has("still-failing") ? "climbed" : move];
  const tried = said.flatMap((reply, at) => (moves[at] === "climbed" ? reply.faults.slice(0, 1) : []));
  const dropped = listRuledOut(said, context);
  const rows = {
    "summary-setup": voice.list(listVersions(context)),
    "summary-state": faults.length === 0 ? describeSymptom(context) : "",
    "summary-diagnosis": voice.clauses(rated),
    "summary-read": voice.nameEvidence(provided.filter((id) => !knowledge.evidence.get(id)?.refines)),
    "summary-tried": causes(tried),
    "summary-dropped": causes(dropped.filter((id) => !tried.includes(id)).reverse()),
    "summary-candidates": causes(open.filter((id) => !faults.some((fault) => fault.id === id))),
    "summary-missing": voice.nameEvidence(requests.map(({ id }) => id)),
  };
  const items = writeRows(rows, voice);
  const heading = handover === "stuck" ? `summary-${faults.length > 0 ? "likely" : "open"}` : `summary-${handover}`;
  const proof = faults[0]?.proof ?? state?.proof;
  return [
    group(bold(voice.say(heading)), list(items.length > 0 ? items : [voice.say("summary-nothing")])),
    proof && evidenceSection(proof, context),
    helper ? voice.say("summary-call", { helper }) : "",
  ];
}

/** The last state in the knowledge is the catch-all, whose text describes no symptom. */
export function describeSymptom({ diagnosis: { state }, knowledge, voice }: ReplyContext): string {
  return state && state.id !== [...knowledge.states.keys()].at(-1) ? voice.text(state.text) : "";
}

/** A line for each phrase whose value is not empty. */
export function writeRows(values: Readonly<Record<string, string>>, voice: Voice): string[] {
  return Object.entries(values).flatMap(([phrase, value]) => (value ? voice.say(phrase, { value }) : []));
}
