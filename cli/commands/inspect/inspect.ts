import { type Analysis, analyze } from "../../../bot/analyze/index.ts";
import {
  collectEvidence,
  findInstallations,
  type Installation,
  type RunCommand,
  runRequest,
} from "../../../bot/inspect/index.ts";
import type { Knowledge, Language } from "../../../bot/knowledge/index.ts";
import { isValidName } from "../../../bot/read/index.ts";
import { createVoice, maskText, safeText } from "../../../bot/reply/index.ts";
import { UserError } from "../../errors.ts";
import { readConfiguredKnowledge } from "../../knowledge/read.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { forTerminal } from "../../terminal.ts";
import { runProgram } from "./program.ts";

export type InspectOptions = {
  context?: string;
  namespace?: string;
  exitCode?: boolean;
  json?: boolean;
  post?: boolean;
  language: Language;
};

type Examination = Installation & { post: string; analysis: Analysis; refused: string[] };

const FAILING = 1;
const CANNOT_TELL = 2;
/** Without these, a Redis that looks healthy may not be. */
const ESSENTIAL_COMMAND = /\b(?:logs|get pods|get statefulsets)\b/;

/** The result goes to standard output, and the commands and remarks to standard error. */
export async function inspect(options: InspectOptions): Promise<void> {
  if (!options.exitCode) return void (await examineAndReport(options));
  try {
    process.exitCode = await examineAndReport(options);
  } catch (error) {
    // Any error would otherwise exit with 1, which here means that a Redis is failing.
    throw new UserError((error as Error).message, CANNOT_TELL);
  }
}

/** Returns the code for `--exit-code`. */
async function examineAndReport(options: InspectOptions): Promise<number> {
  const { context, namespace, json, language } = options;
  if (namespace !== undefined && !isValidName(namespace))
    throw new UserError(`"${namespace}" cannot be a namespace.`, 2);
  // kubectl would take an empty name, as an unset variable gives, for the current context.
  if (context === "") throw new UserError("--context needs a name.", 2);
  const knowledge = readConfiguredKnowledge(readEnvironment());
  const run = createRunner(context, knowledge);

  const installations = await findInstallations(namespace ?? null, run, knowledge);
  if (typeof installations === "string") throw explainRefusal(safeText(installations, knowledge), namespace);
  if (installations.length === 0) {
    const where = namespace ? `the namespace ${namespace}` : "this cluster";
    console.error(`\nThere is no ${knowledge.subject.name} in ${where}.`);
    if (json) console.log(JSON.stringify(analyze("", knowledge)));
    return 0;
  }

  // Pods can be Ready and still refuse writes, so those are examined too.
  const all: Examination[] = [];
  for (const installation of installations) all.push(await examine(installation, run, language, knowledge));
  console.error(["", ...listRemarks(all, knowledge.subject.name)].join("\n"));
  const failing = all.filter(hasFailure);
  printResults(failing.length > 0 ? failing : all.slice(-1), options, knowledge);
  if (failing.length > 0) return FAILING;
  return all.some(isUnseen) ? CANNOT_TELL : 0;
}

/** The context is added after a request has been checked, since no request may choose one. */
function createRunner(context: string | undefined, knowledge: Knowledge): RunCommand {
  const runInContext: typeof runProgram = ([program = "", ...args], input) =>
    runProgram([program, ...(program === "kubectl" && context ? [`--context=${context}`] : []), ...args], input);
  return async (command) => {
    console.error(`$ ${command}`);
    const result = await runRequest(command, runInContext, knowledge.subject);
    if (result.notRun) console.error(`  Left out, since inspect does not run: ${safeText(result.notRun, knowledge)}`);
    return result;
  };
}

async function examine(
  installation: Installation,
  run: RunCommand,
  language: Language,
  knowledge: Knowledge,
): Promise<Examination> {
  const { text: post, refused } = await collectEvidence(installation, language, run, knowledge);
  const analysis = analyze(post, knowledge, { isPrivate: true });
  // Every log holds some old error, so when all pods are Ready it takes a diagnosis to call it a failure.
  const isHealthy = !installation.isFailing && analysis.verdict !== "diagnosed";
  const silence: Partial<Analysis> = { verdict: "unrelated", findings: [], requests: [], reply: null };
  return { ...installation, post, refused, analysis: isHealthy ? { ...analysis, ...silence } : analysis };
}

function hasFailure({ isFailing, analysis }: Examination): boolean {
  return isFailing || analysis.reply !== null;
}

function isUnseen({ refused }: Examination): boolean {
  return refused.some((command) => ESSENTIAL_COMMAND.test(command));
}

function listRemarks(all: Examination[], name: string): string[] {
  const refused = all.flatMap((examination) => examination.refused).length;
  const hasRequestsLeft = all.some(({ analysis, post }) =>
    analysis.requests.some(({ command }) => !post.includes(`$ ${command}\n`)),
  );
  const starting = all.filter(({ isFailing, analysis }) => isFailing && analysis.reply === null);
  const healthy = all.filter((examination) => !hasFailure(examination) && !isUnseen(examination));
  const unseen = all.filter((examination) => !hasFailure(examination) && isUnseen(examination));
  const where = (examinations: Examination[]): string => examinations.map(toLabel).join(", ");
  return [
    refused > 0 && `The cluster refused ${refused} of these commands, so the result may be incomplete.`,
    hasRequestsLeft && "The requests in the diagnosis were not run: inspect only reads, and reads no Secret.",
    starting.length > 0 &&
      `${name} in ${where(starting)} is not ready, and shows no sign of a fault. It may still be starting.`,
    unseen.length > 0 && `${name}'s pods are Ready in ${where(unseen)}, but its output could not be read.`,
    healthy.length > 0 &&
      `${name} looks healthy in ${where(healthy)}: its pods are Ready, and its output shows no known fault.`,
  ].filter((remark) => remark !== false);
}

function printResults(shown: Examination[], options: InspectOptions, knowledge: Knowledge): void {
  const { context, json, post, language } = options;
  // A fix that is pasted into another cluster could destroy that cluster's data.
  const command = context && `\`kubectl config use-context '${context.replaceAll("'", "'\\''")}'\``;
  const warning = command ? `${createVoice(language, knowledge).say("inspect-context", { command })}\n\n` : "";
  const results = shown.map(({ namespace, analysis }) => ({
    ...analysis,
    reply: analysis.reply && warning + analysis.reply,
    namespace,
  }));
  if (json) {
    console.log(JSON.stringify({ ...results[0], others: results.slice(1) }));
    return;
  }
  for (const [at, examination] of shown.entries()) {
    const reply = results[at]?.reply;
    const text = post ? maskText(examination.post, knowledge).trimEnd() : reply && forTerminal(reply);
    if (text) console.log(shown.length > 1 ? `# ${toLabel(examination)}\n\n${text}\n` : text);
  }
}

function toLabel({ namespace, pod }: Installation): string {
  return pod ? `${namespace}/${pod}` : namespace;
}

function explainRefusal(output: string, namespace: string | undefined): UserError {
  if (/kubectl: (?:command )?not found/.test(output))
    return new UserError(
      "kubectl is not on PATH. Install it, or save the output elsewhere and use `podmedic analyze`.",
    );
  const advice = !output.includes("Forbidden")
    ? "Check the context: `kubectl config get-contexts` lists them."
    : namespace
      ? "Ask for the right to read pods, logs and events there."
      : "Name a namespace that you may read with -n.";
  return new UserError(`kubectl could not list the pods: ${output.split("\n").at(-1)}\n${advice}`);
}
