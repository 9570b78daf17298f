import type { Said } from "./follow-up.ts";
import { evidencePart, type Page } from "./parts.ts";
import { nameCauses, nameEvidence } from "./words.ts";

const MOST_CAUSES = 3;

/** Where an undecided case stands, so that a person need not read the whole topic to take it over. */
export function summaryPart(previous: Said, page: Page): string {
  const { diagnosis, knowledge, voice } = page;
  const { state, findings, faults, provided, requests } = diagnosis;
  const causes = (ids: string[]): string => nameCauses(ids.slice(0, MOST_CAUSES), voice, knowledge);
  const open = findings.map(({ id }) => id);
  const rows = {
    setup: nameVersions(page),
    state: state ? voice.text(state.text) : "",
    read: nameEvidence(
      provided.filter((id) => !knowledge.evidence.get(id)?.refines),
      voice,
      knowledge,
    ),
    candidates: causes(open.filter((id) => !faults.some((fault) => fault.id === id))),
    dropped: causes(previous.findings.map(({ id }) => id).filter((id) => !open.includes(id))),
    missing: nameEvidence(
      requests.map(({ id }) => id),
      voice,
      knowledge,
    ),
  };
  const list = Object.entries(rows).flatMap(([name, value]) =>
    value ? `- ${voice.say(`summary-${name}`, { value })}` : [],
  );
  const heading = `**${voice.say(faults.length > 0 ? "summary-likely" : "summary-open")}**`;
  const evidence = state && faults.length === 0 ? evidencePart(state.proof, page) : "";
  return [`${heading}\n${list.join("\n")}`, evidence].filter(Boolean).join("\n\n");
}

export function nameVersions({ diagnosis, knowledge, voice }: Page): string {
  const versions = Object.entries(diagnosis.versions);
  return voice.list(versions.map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`));
}
