import { evidencePart, type Page } from "../parts.ts";
import { nameCauses, nameEvidence } from "../words.ts";
import type { Said } from "./follow-up.ts";

const MOST_CAUSES = 3;

/** Where an undecided case stands, so that a person need not read the whole topic to take it over. */
export function summaryPart(previous: Said, hasMovedOn: boolean, page: Page): string {
  const { diagnosis, knowledge, voice } = page;
  const { state, findings, faults, provided, requests } = diagnosis;
  const causes = (ids: string[]): string => nameCauses(ids.slice(0, MOST_CAUSES), voice, knowledge);
  const open = findings.map(({ id }) => id);
  const read = nameEvidence(
    provided.filter((id) => !knowledge.evidence.get(id)?.refines),
    voice,
    knowledge,
  );
  // What was found before a change may well have been right, and been mended.
  if (hasMovedOn)
    return writeList("moved-on", { setup: nameVersions(page), earlier: causes(previous.faults), read }, page);
  const rows = {
    setup: nameVersions(page),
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
  const evidence = state && faults.length === 0 ? evidencePart(state.proof, page) : "";
  return [writeList(faults.length > 0 ? "likely" : "open", rows, page), evidence].filter(Boolean).join("\n\n");
}

function writeList(heading: string, rows: Record<string, string>, { voice }: Page): string {
  const list = Object.entries(rows).flatMap(([name, value]) =>
    value ? `- ${voice.say(`summary-${name}`, { value })}` : [],
  );
  return [`**${voice.say(`summary-${heading}`)}**`, ...list].join("\n");
}

export function nameVersions({ diagnosis, knowledge, voice }: Page): string {
  const versions = Object.entries(diagnosis.versions);
  return voice.list(versions.map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`));
}
