import { type Diagnosis, explains, type Fault, type Finding, type Instruction, type Proof } from "../diagnose/index.ts";
import type { Knowledge, Text } from "../knowledge/index.ts";
import { codeBlock, codeSpan } from "./markdown.ts";
import { quoteProof } from "./quotes.ts";
import type { Voice } from "./voice.ts";

/** What every part of a reply is written from. A part that has nothing to say is the empty string. */
export interface Page {
  diagnosis: Diagnosis;
  knowledge: Knowledge;
  voice: Voice;
}

const MOST_CANDIDATES = 3;
const MOST_DEPENDANTS = 4;
const MOST_VERSIONS = 4;

export function verdictPart(fault: Fault, page: Page): string {
  const { diagnosis, voice } = page;
  const isFirst = fault === diagnosis.faults[0];
  const heading = voice.say(`${isFirst ? "" : "also-"}${fault.confidence}`, { title: voice.text(fault.title) });
  const effects = titles(
    diagnosis.findings.filter(
      (other) => other.explainedBy === fault.id && other.confidence !== "possible" && !areRivals(other, fault, page),
    ),
    page,
  );
  const dependants = isFirst ? diagnosis.dependants.slice(0, MOST_DEPENDANTS).map(codeSpan) : [];
  const explanation = voice.sentences([
    voice.text(fault.why),
    ...fault.remarks.map(voice.text),
    effects && voice.say("effects", { effects }),
    dependants.length > 0 && voice.say("dependants", { names: voice.list(dependants) }),
  ]);
  return `**${heading}**\n${explanation}`;
}

export function evidencePart(proof: Proof, { diagnosis, knowledge, voice }: Page): string {
  const quotes = quoteProof(proof, knowledge, diagnosis.secrets).map((quote) => quote.text);
  return quotes.length > 0 ? `**${voice.say("evidence")}**\n${codeBlock(quotes, "text")}` : "";
}

/** Why a likely cause is not certain: what speaks against it, what may lie behind it, and what else fits. */
export function doubtPart(fault: Fault, page: Page): string {
  const { diagnosis, knowledge, voice } = page;
  if (fault.confidence === "confirmed") return "";
  const others = diagnosis.findings.filter(
    (other) => !other.explainedBy && !diagnosis.faults.some(({ id }) => id === other.id),
  );
  const behind = titles(
    others.filter((other) => explains(other.id, fault.id, knowledge) && !areRivals(other, fault, page)),
    page,
  );
  const instead = titles(
    others.filter((other) => other.confidence === "likely" && !explains(other.id, fault.id, knowledge)),
    page,
  );
  return voice.sentences([
    fault.against && voice.text(fault.against),
    behind && voice.say("behind", { causes: behind }),
    instead && voice.say("instead", { causes: instead }),
  ]);
}

export function candidatesPart(page: Page): string {
  const causes = titles(page.diagnosis.findings, page);
  return causes && page.voice.say("candidates", { causes });
}

export function requestsPart({ diagnosis, voice }: Page): string {
  if (diagnosis.requests.length === 0) return "";
  const requests = diagnosis.requests.map(({ title, shows, command }) => {
    const label = voice.say("request", { title: voice.text(title), shows: voice.text(shows) });
    return `${label}\n${codeBlock([command], "sh")}`;
  });
  return [voice.say(diagnosis.verdict === "diagnosed" ? "check-first" : "please-run"), ...requests].join("\n\n");
}

export function fixPart(fault: Fault, { diagnosis, voice }: Page): string {
  const firstRisk = fault.fix.find((step) => step.destroys);
  const steps = fault.fix.map((step) => instruction(step, voice, step === firstRisk ? fault.atStake : undefined));
  if (fault.fixWithheld) steps.push(voice.say("withheld"));
  if (fault.check && fault.fix.length > 0) steps.push(instruction(fault.check, voice));
  if (fault.confidence === "confirmed") return `${voice.say("fix")}\n${steps.join("\n")}`;
  const opening = fault.expected
    ? voice.say("fix-if", { expected: voice.text(fault.expected.text) })
    : voice.say(diagnosis.requests.length > 0 ? "fix-if-shown" : "fix-if-fits");
  return `${opening}\n${steps.join("\n")}`;
}

export function notesPart({ diagnosis, knowledge, voice }: Page): string {
  const wanted = diagnosis.versionsWanted.flatMap((key) => {
    const rule = knowledge.versions.get(key);
    return rule
      ? [rule.run ? voice.say("version-by", { title: rule.title, command: codeSpan(rule.run) }) : rule.title]
      : [];
  });
  return [
    diagnosis.onlyScreenshots && voice.say("screenshot"),
    wanted.length > 0 && voice.say("versions-wanted", { versions: voice.list(wanted) }),
    ...diagnosis.notes.map(voice.text),
    diagnosis.secrets.length > 0 && voice.say("secret"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function footerPart({ diagnosis, knowledge, voice }: Page, botName: string): string {
  const versions = Object.entries(diagnosis.versions)
    .slice(0, MOST_VERSIONS)
    .map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`);
  const closing = voice.say(diagnosis.verdict === "diagnosed" ? "footer-diagnosed" : "footer-open", { bot: botName });
  return `<small>${[voice.say("automatic"), voice.list(versions), closing].filter(Boolean).join(" · ")}</small>`;
}

function instruction({ text, commands, destroys }: Instruction, voice: Voice, atStake?: Text): string {
  const words = voice.sentences([destroys && voice.say("destroys"), voice.text(text), atStake && voice.text(atStake)]);
  return commands.length > 0 ? `${words}\n${codeBlock(commands, "sh")}` : words;
}

/** Causes in one layer are other readings of the same trouble, not its reasons or effects. */
function areRivals(a: Finding, b: Finding, { knowledge: { causes } }: Page): boolean {
  return causes.get(a.id)?.layer === causes.get(b.id)?.layer;
}

function titles(findings: readonly Finding[], { knowledge, voice }: Page): string {
  return findings
    .slice(0, MOST_CANDIDATES)
    .map(({ id }) => voice.text(knowledge.causes.get(id)?.title ?? {}))
    .reduce((list, title) => (list ? voice.say("and-next", { list, next: title }) : title), "");
}
