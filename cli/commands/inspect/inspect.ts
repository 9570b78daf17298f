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
import { maskText, safeText } from "../../../bot/reply/index.ts";
import { UserError } from "../../errors.ts";
import { readConfiguredKnowledge } from "../../knowledge/read.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { forTerminal } from "../../terminal.ts";
import { runProgram } from "./program.ts";

export type InspectOptions = { namespace?: string; json?: boolean; post?: boolean; language: Language };

type Examination = { post: string; analysis: Analysis; refused: string[] };

/** The result goes to standard output, and the commands and remarks to standard error. */
export async function inspect({ namespace, json, post, language }: InspectOptions): Promise<void> {
  if (namespace !== undefined && !isValidName(namespace))
    throw new UserError(`"${namespace}" cannot be a namespace.`, 2);
  const knowledge = readConfiguredKnowledge(readEnvironment());
  const { name } = knowledge.subject;
  const run: RunCommand = async (command) => {
    console.error(`$ ${command}`);
    const result = await runRequest(command, runProgram, knowledge.subject);
    if (result.notRun) console.error(`  Left out, since inspect does not run: ${safeText(result.notRun, knowledge)}`);
    return result;
  };

  const installations = await findInstallations(namespace ?? null, run, knowledge);
  if (typeof installations === "string") throw explainRefusal(safeText(installations, knowledge), namespace);
  if (installations.length === 0) {
    console.error(`\nThere is no ${name} in ${namespace ? `the namespace ${namespace}` : "this cluster"}.`);
    if (json) console.log(JSON.stringify(analyze("", knowledge)));
    return;
  }

  const [chosen, result] = await findFailure(installations, (installation) =>
    examine(installation, run, language, knowledge),
  );
  const { analysis, refused } = result;
  const others = installations.filter((installation) => installation.isFailing && installation !== chosen);
  const forUser = analysis.requests.filter(({ command }) => !result.post.includes(`$ ${command}\n`));
  const remarks = [
    refused.length > 0 && `The cluster refused ${refused.length} of these commands, so the result may be incomplete.`,
    others.length > 0 && `${name} is also failing in: ${listNamespaces(others)}. Name one with -n to inspect it.`,
    forUser.length > 0 && "The requests in the diagnosis were not run: inspect only reads, and reads no Secret.",
    analysis.reply === null && describeHealth(chosen, installations, name),
  ];
  console.error(["", ...remarks.filter(Boolean)].join("\n"));
  if (json) console.log(JSON.stringify(analysis));
  else if (post) console.log(maskText(result.post, knowledge).trimEnd());
  else if (analysis.reply !== null) console.log(forTerminal(analysis.reply));
}

/** Pods can be Ready and still refuse writes, so with none failing each installation's logs are read in turn. */
async function findFailure(
  [first, ...rest]: Installation[],
  examine: (installation: Installation) => Promise<Examination>,
): Promise<[Installation, Examination]> {
  const installation = first as Installation;
  const result = await examine(installation);
  const isDone = installation.isFailing || result.analysis.reply !== null || rest.length === 0;
  return isDone ? [installation, result] : findFailure(rest, examine);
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
  return { post, refused, analysis: isHealthy ? { ...analysis, ...silence } : analysis };
}

function describeHealth({ isFailing, namespace }: Installation, all: Installation[], name: string): string {
  if (isFailing) return `${name} in ${namespace} is not ready, and shows no sign of a fault. It may still be starting.`;
  const where = listNamespaces(all);
  return `${name} looks healthy in ${where}: its pods are Ready, and its output shows no known fault.`;
}

function listNamespaces(installations: Installation[]): string {
  return installations.map(({ namespace }) => namespace).join(", ");
}

function explainRefusal(output: string, namespace: string | undefined): UserError {
  if (/kubectl: (?:command )?not found/.test(output))
    return new UserError(
      "kubectl is not on PATH. Install it, or save the output elsewhere and use `podmedic analyze`.",
    );
  const advice = !output.includes("Forbidden")
    ? "Check `kubectl config current-context`."
    : namespace
      ? "Ask for the right to read pods, logs and events there."
      : "Name a namespace that you may read with -n.";
  return new UserError(`kubectl could not list the pods: ${output.split("\n").at(-1)}\n${advice}`);
}
