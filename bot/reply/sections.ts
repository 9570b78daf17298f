import { type Diagnosis, explains, type Fault, type Finding, type Instruction, type Proof } from "../diagnose/index.ts";
import type { Knowledge, Text } from "../knowledge/index.ts";
import { type Block, bold, code, codeSpan, type Document, group, smallPrint } from "./document.ts";
import { quoteProof } from "./quotes.ts";
import type { Voice } from "./voice.ts";
import { nameCauses } from "./words.ts";

/** What every section of a reply is written from. */
export interface ReplyContext {
  diagnosis: Diagnosis;
  knowledge: Knowledge;
  voice: Voice;
}

const MOST_CANDIDATES = 3;
const MOST_DEPENDANTS = 4;
const MOST_VERSIONS = 4;

export function verdictSection(fault: Fault, context: ReplyContext): Block {
  const { diagnosis, voice } = context;
  const isFirst = fault === diagnosis.faults[0];
  const heading = voice.say(`${isFirst ? "" : "also-"}${fault.confidence}`, { title: voice.text(fault.title) });
  const effects = nameFindings(
    diagnosis.findings.filter(
      (other) => other.explainedBy === fault.id && other.confidence !== "possible" && !areRivals(other, fault, context),
    ),
    context,
  );
  const dependants = isFirst ? diagnosis.dependants.slice(0, MOST_DEPENDANTS).map(codeSpan) : [];
  const explanation = voice.sentences([
    voice.text(fault.why),
    ...fault.remarks.map(voice.text),
    effects && voice.say("effects", { effects }),
    dependants.length > 0 && voice.say("dependants", { names: voice.list(dependants) }),
  ]);
  return group(bold(heading), explanation);
}

export function evidenceSection(proof: Proof, { diagnosis, knowledge, voice }: ReplyContext): Block {
  const quotes = quoteProof(proof, knowledge, diagnosis.secrets).map((quote) => quote.text);
  return quotes.length > 0 ? group(bold(voice.say("evidence")), code(quotes, "text")) : "";
}

/** Why a likely cause is not certain: what speaks against it, what may lie behind it, and what else fits. */
export function doubtSection(fault: Fault, context: ReplyContext): string {
  const { diagnosis, knowledge, voice } = context;
  if (fault.confidence === "confirmed") return "";
  const others = diagnosis.findings.filter(
    (other) => !other.explainedBy && !diagnosis.faults.some(({ id }) => id === other.id),
  );
  const behind = nameFindings(
    others.filter((other) => explains(other.id, fault.id, knowledge) && !areRivals(other, fault, context)),
    context,
  );
  const instead = nameFindings(
    others.filter((other) => other.confidence === "likely" && !explains(other.id, fault.id, knowledge)),
    context,
  );
  return voice.sentences([
    fault.against && voice.text(fault.against),
    behind && voice.say("behind", { causes: behind }),
    instead && voice.say("instead", { causes: instead }),
  ]);
}

export function candidatesSection(context: ReplyContext): string {
  const causes = nameFindings(context.diagnosis.findings, context);
  return causes && context.voice.say("candidates", { causes });
}

export function requestsSection({ diagnosis, voice }: ReplyContext): Document {
  if (diagnosis.requests.length === 0) return [];
  const requests = diagnosis.requests.map(({ title, shows, command }) =>
    group(voice.say("request", { title: voice.text(title), shows: voice.text(shows) }), code([command], "sh")),
  );
  return [voice.say(diagnosis.verdict === "diagnosed" ? "check-first" : "please-run"), ...requests];
}

export function fixSection(fault: Fault, context: ReplyContext): Document {
  const { voice } = context;
  const firstRisk = fault.fix.find((step) => step.destroys);
  const steps = fault.fix.map((step) => writeStep(step, voice, step === firstRisk ? fault.atStake : undefined));
  const check = fault.check && fault.fix.length > 0 && writeStep(fault.check, voice);
  return [group(fixHeading(fault, context), ...steps, fault.fixWithheld && voice.say("withheld"), check)];
}

export function notesSection({ diagnosis, knowledge, voice }: ReplyContext): Document {
  const wanted = diagnosis.versionsWanted.flatMap((key) => {
    const { title, run } = knowledge.versions.get(key) ?? {};
    return title && run ? voice.say("version-by", { title, command: codeSpan(run) }) : (title ?? []);
  });
  return [
    diagnosis.onlyScreenshots && voice.say("screenshot"),
    wanted.length > 0 && voice.say("versions-wanted", { versions: voice.list(wanted) }),
    ...diagnosis.notes.map(voice.text),
    diagnosis.secrets.length > 0 && voice.say("secret"),
  ];
}

export function footerSection({ diagnosis, knowledge, voice }: ReplyContext, botName: string): Block {
  const versions = Object.entries(diagnosis.versions)
    .slice(0, MOST_VERSIONS)
    .map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`);
  const closing = voice.say(diagnosis.verdict === "diagnosed" ? "footer-diagnosed" : "footer-open", { bot: botName });
  return smallPrint([voice.say("automatic"), voice.list(versions), closing].filter(Boolean).join(" · "));
}

function fixHeading({ confidence, expected }: Fault, { diagnosis, voice }: ReplyContext): string {
  if (confidence === "confirmed") return voice.say("fix");
  if (expected) return voice.say("fix-if", { expected: voice.text(expected.text) });
  return voice.say(diagnosis.requests.length > 0 ? "fix-if-shown" : "fix-if-fits");
}

function writeStep({ text, commands, destroys }: Instruction, voice: Voice, atStake?: Text): Block {
  const words = voice.sentences([destroys && voice.say("destroys"), voice.text(text), atStake && voice.text(atStake)]);
  return group(words, code(commands, "sh"));
}

/** Two causes in one layer are different readings of the same trouble, so neither is the other's effect. */
function areRivals(a: Finding, b: Finding, { knowledge: { causes } }: ReplyContext): boolean {
  return causes.get(a.id)?.layer === causes.get(b.id)?.layer;
}

function nameFindings(findings: readonly Finding[], { knowledge, voice }: ReplyContext): string {
  const ids = findings.slice(0, MOST_CANDIDATES).map(({ id }) => id);
  return nameCauses(ids, voice, knowledge);
}
