import { type Diagnosis, explains, type Fault, type Finding, type Proof } from "../diagnose/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import { type Block, bold, code, type Document, group, inlineCode, list, smallPrint } from "./document.ts";
import { quoteProof } from "./quotes.ts";
import type { Voice } from "./voice.ts";

/** What every section of a reply is written from. */
export interface ReplyContext {
  diagnosis: Diagnosis;
  knowledge: Knowledge;
  voice: Voice;
  /** The text is on no forum, so there is nobody to reply to, and a password in it calls for no warning. */
  isPrivate?: boolean;
}

export const MAX_CANDIDATES = 3;
const MAX_DEPENDANTS = 4;
const MAX_INSTALLATIONS = 5;
const MAX_OTHER_PODS = 3;
const MAX_VERSIONS = 4;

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
  const dependants = isFirst ? diagnosis.dependants.slice(0, MAX_DEPENDANTS).map(inlineCode) : [];
  const explanation = voice.sentences([
    voice.text(fault.why),
    ...fault.remarks.map(voice.text),
    effects && voice.say("effects", { effects }),
    dependants.length > 0 && voice.say("dependants", { names: voice.list(dependants) }),
  ]);
  return group(bold(heading), explanation);
}

export function evidenceSection(proof: Proof, { diagnosis, knowledge, voice }: ReplyContext): Block {
  const quotes = quoteProof(proof, knowledge, diagnosis.secrets);
  const write = (heading: string, fromImage: true | undefined): Block => {
    const lines = quotes.flatMap((quote) => (quote.fromImage === fromImage ? quote.text : []));
    return lines.length > 0 ? group(bold(voice.say(heading)), code(lines, "text")) : "";
  };
  return group(write("evidence", undefined), write("evidence-from-image", true));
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

export function suspectsSection({ diagnosis, voice }: ReplyContext): Document {
  const titles = diagnosis.suspects.map((id) => voice.nameCauses([id]));
  return titles.length > 0 ? [voice.say("suspects"), list(titles)] : [];
}

export function requestsSection({ diagnosis, voice }: ReplyContext): Document {
  if (diagnosis.requests.length === 0) return [];
  const requests = diagnosis.requests.map(({ title, shows, command }) =>
    group(voice.say("request", { title: voice.text(title), shows: voice.text(shows) }), code([command], "sh")),
  );
  const isUnsure = diagnosis.faults.some(({ confidence }) => confidence !== "confirmed");
  return [voice.say(isUnsure ? "check-first" : "please-run"), ...requests];
}

export function notesSection({ diagnosis, knowledge, voice, isPrivate }: ReplyContext, filesNote = ""): Document {
  const wanted = diagnosis.versionsWanted.flatMap((key) => {
    const { title, run } = knowledge.versions.get(key) ?? {};
    return title && run ? voice.say("version-by", { title, command: inlineCode(run) }) : (title ?? []);
  });
  const sections = diagnosis.sectionsWanted.map((heading) => voice.say("section-name", { heading }));
  const others = diagnosis.alsoFailing
    .slice(0, MAX_OTHER_PODS)
    .map(({ name, namespace }) => inlineCode(namespace ? `${namespace}/${name}` : name));
  const installations = diagnosis.installations.slice(0, MAX_INSTALLATIONS).map(inlineCode);
  return [
    installations.length > 0 && voice.say("which-installation", { names: voice.list(installations) }),
    others.length > 0 && voice.say("also-failing", { pods: voice.list(others) }),
    diagnosis.onlyScreenshots && voice.say("screenshot"),
    wanted.length > 0 && voice.say("versions-wanted", { versions: voice.list(wanted) }),
    sections.length > 0 && voice.say("sections-wanted", { sections: voice.list(sections) }),
    filesNote,
    ...diagnosis.notes.map(voice.text),
    diagnosis.secrets.length > 0 && !isPrivate && voice.say("secret"),
  ];
}

export function listVersions({ diagnosis, knowledge }: ReplyContext): string[] {
  const versions = Object.entries(diagnosis.versions);
  return versions.map(([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`);
}

export function footerSection(context: ReplyContext, botName: string): Block {
  const { diagnosis, voice } = context;
  const versions = listVersions(context).slice(0, MAX_VERSIONS);
  const closing = voice.say(diagnosis.verdict === "diagnosed" ? "footer-diagnosed" : "footer-open", { bot: botName });
  return smallPrint([voice.say("automatic"), voice.list(versions), closing].filter(Boolean).join(" · "));
}

/** Two causes in the same layer are competing explanations, so the reply calls neither an effect of the other. */
function areRivals(a: Finding, b: Finding, { knowledge: { causes } }: ReplyContext): boolean {
  return causes.get(a.id)?.layer === causes.get(b.id)?.layer;
}

function nameFindings(findings: readonly Finding[], { voice }: ReplyContext): string {
  return voice.nameCauses(findings.slice(0, MAX_CANDIDATES).map(({ id }) => id));
}
