import { areSeparate, diagnose, isFailingPod, type Request } from "../diagnose/index.ts";
import { codeBlock } from "../forum/index.ts";
import { isWatched, type Knowledge, type Language } from "../knowledge/index.ts";
import { isValidName, passesWordTest, type Row, read, workloadOf } from "../read/index.ts";
import { createVoice } from "../reply/index.ts";
import type { CommandResult } from "./shell.ts";

export { type ProgramResult, runRequest } from "./shell.ts";

export type RunCommand = (command: string) => Promise<CommandResult>;

/** Where the watched program runs. If several fail in one namespace, `pod` names one of this installation's pods. */
export type Installation = { namespace: string; isFailing: boolean; pod?: string };

export type Evidence = {
  /** The commands that ran and their output, as someone would post them. */
  text: string;
  /** The commands that the cluster refused, or that did not reach it. */
  refused: string[];
};

/** A guard against an endless loop: the knowledge has fewer kinds of evidence than this. */
const MAX_COMMANDS = 60;
const MAX_OTHER_PODS = 8;
const WORKLOADS = "statefulsets,deployments";
const ONE_LOG = /^kubectl -n \S+ logs \S+ -c \S+(?: --tail=\d+)?$/;
const REFUSAL = /^Error from server \(Forbidden\)/m;
/** A pod's own log can hold these words too, so they count only when kubectl has failed. */
const NO_CONNECTION = /^(?:error: You must be logged in|Unable to connect to the server|The connection to the server)/m;

/**
 * Failing installations come first. A null `namespace` means all. If the pods cannot be listed, gives kubectl's error.
 */
export async function findInstallations(
  namespace: string | null,
  run: RunCommand,
  knowledge: Knowledge,
): Promise<Installation[] | string> {
  const list = (kinds: string): string => `kubectl ${namespace ? `-n ${namespace} get ${kinds}` : `get ${kinds} -A`}`;
  const pods = await run(list("pods"));
  if (!pods.ok) return pods.output.trim();
  // A workload may have no pods at all, as when a quota forbids them.
  const workloads = await run(list(WORKLOADS));
  const text = `${toBlock(list("pods"), pods)}${toBlock(list(WORKLOADS), workloads)}`;

  const rowsByNamespace = new Map<string, Row[]>();
  for (const row of read(text, knowledge).tables.flatMap((table) => table.rows)) {
    const name = row.namespace ?? namespace;
    if (name && isValidName(name) && isWatched(row.role, knowledge))
      rowsByNamespace.set(name, [...(rowsByNamespace.get(name) ?? []), row]);
  }
  const found = [...rowsByNamespace].flatMap(([name, rows]) => splitNamespace(name, rows, knowledge));
  return found.sort((a, b) => Number(b.isFailing) - Number(a.isFailing));
}

function splitNamespace(namespace: string, rows: Row[], knowledge: Knowledge): Installation[] {
  const pods: Row[] = [];
  for (const row of rows.filter((row) => row.table === "pods" && isFailingPod(row))) {
    if (pods.every((pod) => areSeparate(pod, row, knowledge))) pods.push(row);
  }
  if (pods.length < 2) return [{ namespace, isFailing: rows.some(isUnready) }];
  return pods.map(({ name }) => ({ namespace, isFailing: true, pod: name }));
}

/** Runs the knowledge's own requests, the most telling first, until a cause is confirmed or none is left. */
export async function collectEvidence(
  { namespace, isFailing, pod }: Installation,
  language: Language,
  run: RunCommand,
  knowledge: Knowledge,
): Promise<Evidence> {
  const voice = createVoice(language, knowledge);
  const opening = voice.sentences([
    voice.say(isFailing ? "inspect-failing" : "inspect-ready", { namespace }),
    pod && voice.say("inspect-pod", { pod }),
  ]);
  const evidence: Evidence = { text: `${opening}\n\n`, refused: [] };
  const ran = new Set<string>();
  async function add(command: string): Promise<void> {
    if (ran.has(command)) return;
    ran.add(command);
    const result = await run(command);
    if (result.notRun !== undefined) return;
    if (REFUSAL.test(result.output) || (!result.ok && NO_CONNECTION.test(result.output)))
      evidence.refused.push(command);
    else evidence.text += toBlock(command, result);
    // A container that has just restarted has an empty log. The error is in the log of its previous run.
    if (result.ok && result.output.trim() === "" && ONE_LOG.test(command)) {
      const previous = await run(`${command} --previous`);
      if (previous.ok) evidence.text += toBlock(`${command} --previous`, previous);
    }
  }

  await add(`kubectl -n ${namespace} get pods -o wide`);
  await add(`kubectl -n ${namespace} get ${WORKLOADS}`);
  for (const { run: command } of knowledge.versions.values())
    if (command && mayRun({ readOnly: true, command })) await add(command);
  const answered = new Set(listPodRequests(knowledge));
  while (ran.size < MAX_COMMANDS) {
    const requests = chooseNext(evidence.text, answered, knowledge);
    if (requests.length === 0) break;
    for (const request of requests) {
      answered.add(request.id);
      if (mayRun(request)) await add(request.command);
    }
  }
  for (const name of listOtherPods(evidence.text, knowledge)) {
    const command = `kubectl -n ${namespace} logs ${name} --tail=30`;
    const { ok, output } = await run(command);
    // An application's log may be private, so only its lines about the watched program are kept.
    const lines = output.split("\n").filter((line) => passesWordTest(line, knowledge));
    if (ok && lines.length > 0) evidence.text += toBlock(command, { ok, output: lines.join("\n") });
  }
  return evidence;
}

/** Some faults, such as a full memory, show only in a client's log. Empty once there is a diagnosis. */
function listOtherPods(text: string, knowledge: Knowledge): string[] {
  const reading = read(text, knowledge);
  if (diagnose([reading], knowledge).verdict === "diagnosed") return [];
  const rows = reading.tables.find(({ kind }) => kind === "pods")?.rows ?? [];
  const others = rows.filter(({ name, role }) => isValidName(name) && !isWatched(role, knowledge));
  return [...new Map(others.map(({ name }) => [workloadOf(name), name])).values()].slice(0, MAX_OTHER_PODS);
}

/** The requests for a pod table. They are skipped, because some list every namespace and would mix installations. */
function listPodRequests(knowledge: Knowledge): string[] {
  const listsOurPods = (id = ""): boolean =>
    knowledge.evidence.get(id)?.rows_of?.some((role) => isWatched(role, knowledge)) ?? false;
  return [...knowledge.evidence].flatMap(([id, { refines }]) => (listsOurPods(id) || listsOurPods(refines) ? id : []));
}

/** A request with no kubectl is meant for a shell on a node. Helm would read its release from a Secret. */
export function mayRun({ readOnly, command }: Pick<Request, "readOnly" | "command">): boolean {
  return readOnly && /\bkubectl\b/.test(command) && !/\bhelm /.test(command);
}

function chooseNext(text: string, answered: ReadonlySet<string>, knowledge: Knowledge): Request[] {
  const readings = [read(text, knowledge)];
  const ask = (base: Knowledge): { isDiagnosed: boolean; requests: Request[] } => {
    const { faults, requests } = diagnose(readings, base, { assumeFailing: true, answered });
    return { isDiagnosed: faults.length > 0, requests: requests.filter(({ id }) => !answered.has(id)) };
  };
  const { isDiagnosed, requests } = ask(knowledge);
  if (isDiagnosed || requests.length > 0) return requests;
  // A poster is asked only for what is likely to help. Here a command costs nothing, so the rest is tried too.
  const everything = { if: [[]], ask: [...knowledge.evidence.keys()], suspects: [] };
  return ask({ ...knowledge, states: new Map([...knowledge.states, ["everything", everything]]) }).requests;
}

function isUnready(row: Row): boolean {
  const [ready, wanted] = row.ready?.split("/") ?? [];
  return row.table === "pods" ? isFailingPod(row) : ready !== wanted;
}

function toBlock(command: string, { output }: CommandResult): string {
  return `${codeBlock(`$ ${command}\n${output.trimEnd()}`, "text")}\n\n`;
}
