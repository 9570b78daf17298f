import { type Block, bold, type Document, group, list } from "../document.ts";
import { evidenceSection, type ReplyContext } from "../sections.ts";
import { nameCauses, nameEvidence } from "../words.ts";
import type { PreviousReply } from "./follow-up.ts";

const MOST_CAUSES = 3;

/** Where an undecided case stands, so that a person need not read the whole topic to take it over. */
export function summarySection(previous: PreviousReply, hasMovedOn: boolean, context: ReplyContext): Document {
  const { diagnosis, knowledge, voice } = context;
  const { state, findings, faults, provided, requests } = diagnosis;
  const causes = (ids: string[]): string => nameCauses(ids.slice(0, MOST_CAUSES), voice, knowledge);
  const open = findings.map(({ id }) => id);
  const read = nameEvidence(
    provided.filter((id) => !knowledge.evidence.get(id)?.refines),
    voice,
    knowledge,
  );
  // What was found before a change may well have been right, and been fixed.
  if (hasMovedOn)
    return [writeList("moved-on", { setup: nameVersions(context), earlier: causes(previous.faults), read }, context)];
  const rows = {
    setup: nameVersions(context),
    state: state ? voice.text(state.text) : "",
    read,
    candidates: causes(open.filter((id) => !faults.some((fault) => fault.id === id))),
    dropped: causes(previous.findings.map(({ id }) => id).filter((id) => !open.includes(id))),
    missing: nameEvidence(
      requests.map(({ id }) => id),
      voice,
      knowledge,
    ),
  };
  const evidence = state && faults.length === 0 ? evidenceSection(state.proof, context) : "";
  return [writeList(faults.length > 0 ? "likely" : "open", rows, context), evidence];
}

function writeList(heading: string, rows: Record<string, string>, { voice }: ReplyContext): Block {
  const items = Object.entries(rows).flatMap(([name, value]) => (value ? voice.say(`summary-${name}`, { value }) : []));
  return group(bold(voice.say(`summary-${heading}`)), list(items));
}

export function nameVersions({ diagnosis, knowledge, voice }: ReplyContext): string {
  const versions = Object.entries(diagnosis.versions);
  return voice.list(versions.map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`));
}
