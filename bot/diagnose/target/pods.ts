import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import {
  type Block,
  isCalledFine,
  isValidName,
  mayShareNamespace,
  type Owner,
  type Row,
  turnsToAnotherPod,
  workloadOf,
} from "../../read/index.ts";
import type { Facts } from "../facts/facts.ts";
import { listMixedPods } from "../facts/installations.ts";
import { isFailingPod, isStuckPod } from "../facts/pod-rows.ts";
import { type Hit, isFromText } from "../hits/hit.ts";

/**
 * What the post shows of a pod, the most telling first:
 * - `deciding`: the finding's deciding lines are this pod's.
 * - `failing`: it is failing, but the post does not show why.
 * - `healthy`: a table shows it well.
 * - `named`: the post only names it.
 */
const STANDINGS = ["deciding", "failing", "healthy", "named"] as const;

export interface Pod {
  name: string;
  role: string;
  namespace?: string;
  node?: string;
  standing: (typeof STANDINGS)[number];
  /** Its workload could not create it. The name then only stands for the workload, and is never printed. */
  isUncreated?: boolean;
}

export const MAX_PODS = 30;

const WORKLOAD_EVENT = /\b(?:Warning|Normal) \w+ (statefulset|replicaset|deployment)\/([a-z0-9-]+) /;
const POD_SUFFIXES: Readonly<Record<string, string>> = {
  statefulset: "-0",
  replicaset: "-xxxxx",
  deployment: "-xxxxxxxx-xxxxx",
};

/** Every watched pod in the post's text, by its standing. `signals` holds the hits of each signal of a proof. */
export function findPods(signals: readonly Hit[][], blocks: Block[], facts: Facts, knowledge: Knowledge): Pod[] {
  const rows = facts.rows.filter((row) => row.table === "pods" && isFromText(row) && isWatched(row.role, knowledge));
  const failing = rows.filter(isFailingPod);
  const rowLines = new Set(rows.map((row) => row.line));
  const messages = signals.map((hits) => hits.filter((hit) => !rowLines.has(hit.line)));
  // That a pod is starting does not show which of several installations an error comes from.
  const isMixed = messages.flat().length > 0 && listMixedPods(facts, knowledge).length > 0;
  const telling = isMixed ? rows.filter(isStuckPod) : failing;
  const owners = messages.map((hits) => hits.flatMap((hit) => ownerOf(hit, knowledge))).find((pods) => pods.length > 0);

  let suspects: Pod[];
  if (owners) suspects = addRows(withoutRepeats(owners).slice(0, MAX_PODS), failing);
  else if (telling.length > 0) suspects = chooseAmongRows(telling, signals.flat(), messages.flat(), blocks);
  else suspects = findOnlyNamed(rows, blocks, facts, knowledge);
  return withoutRepeats([...suspects, ...listOthers(rows, blocks, knowledge)]);
}

export function isFailing({ standing }: Pod): boolean {
  return standing === "deciding" || standing === "failing";
}

/** `shop-db-server-0` and `shop-db-proxy-6d8c4cb4d-x7m2p` both belong to `shop-db`. */
export function installationOf(pod: string): string {
  return workloadOf(pod).replace(/-[a-z]+$/, "");
}

/** The pod whose line it is. An event of a workload stands for the pod that the workload could not create. */
function ownerOf(hit: Hit, knowledge: Knowledge): Pod[] {
  const [, kind = "", workload] = (hit.pod ? null : WORKLOAD_EVENT.exec(hit.line.text)) ?? [];
  if (!workload) return toPod(hit, "deciding", knowledge);
  const uncreated = toPod({ ...hit, pod: workload + POD_SUFFIXES[kind] }, "deciding", knowledge);
  return uncreated.map((pod) => ({ ...pod, isUncreated: true }));
}

/** Gives the deciding pods their rows' node and namespace, and adds the pods that may share their fault. */
function addRows(deciding: Pod[], failing: Row[]): Pod[] {
  const rowsOf = (pod: Pod): Row[] => failing.filter((row) => row.name === pod.name && mayShareNamespace(pod, row));
  const located = deciding.map((pod) => {
    const [row, namesake] = rowsOf(pod);
    return row && !namesake ? fromRow({ ...row, namespace: pod.namespace ?? row.namespace }, "deciding") : pod;
  });
  const statuses = new Set(deciding.flatMap(rowsOf).map(statusOf));
  const roles = new Set(deciding.map(({ role }) => role));
  // A pod of the same role that fails in another way has another fault.
  const alike = failing.filter((row) => statuses.has(statusOf(row)) || !roles.has(row.role ?? ""));
  return [...located, ...alike.filter(isStuckPod).map((row) => fromRow(row, "failing"))];
}

/** No message names its pod. It is taken for a failing pod's only if one pod alone fits, or alone is spoken of. */
function chooseAmongRows(failing: Row[], hits: Hit[], messages: Hit[], blocks: Block[]): Pod[] {
  const hitLines = new Set(hits.map((hit) => hit.line));
  const matched = failing.filter((row) => hitLines.has(row.line));
  const suspects = matched.length > 0 ? matched : failing;
  const spokenOf = new Set(blocks.flatMap((block) => block.mentions.map(({ pod }) => pod)));
  const single = [suspects, suspects.filter((row) => spokenOf.has(row.name))].find((rows) => rows.length === 1);
  const deciding = messages.length === 0 ? matched : (single ?? []);
  return [...deciding.map((row) => fromRow(row, "deciding")), ...failing.map((row) => fromRow(row, "failing"))];
}

/** With no failing row: the one pod that the post names, or the one that a later post names in answer. */
function findOnlyNamed(rows: Row[], blocks: Block[], { readings }: Facts, knowledge: Knowledge): Pod[] {
  const answers = readings.slice(1).flatMap((reading) => reading.blocks.filter(({ kind }) => kind === "prose"));
  const onlyPodIn = (some: Block[]): Pod | undefined => {
    const [pod, other] = withoutRepeats(listOthers([], some, knowledge));
    return other || some.some((block) => pointsElsewhere(block, pod?.name, knowledge)) ? undefined : pod;
  };
  const pod = onlyPodIn(blocks) ?? onlyPodIn(answers);
  if (!pod) return [];
  // The deciding lines named no pod, so if this pod's own log is in the post, they are not in it.
  const hasOwnLog = blocks.some((block) => block.pod === pod.name && block.source === "logs" && block.command);
  const isWellAmongOthers = rows.length > 1 && rows.some(({ name }) => name === pod.name);
  return hasOwnLog || isWellAmongOthers ? [] : [{ ...pod, standing: rows.length > 0 ? "failing" : "deciding" }];
}

/** The poster calls this pod fine, or speaks of another member without naming it. */
function pointsElsewhere({ kind, lines, mentions }: Block, name: string | undefined, knowledge: Knowledge): boolean {
  const text = kind === "prose" ? (lines[0]?.text ?? "") : "";
  return (
    turnsToAnotherPod(text, knowledge) ||
    mentions.some(({ pod, start }) => pod === name && isCalledFine(text, start, knowledge))
  );
}

function listOthers(rows: Row[], blocks: Block[], knowledge: Knowledge): Pod[] {
  const ownersIn = (block: Block): Owner[] => [block, ...block.mentions];
  const named = blocks.flatMap(ownersIn).flatMap((owner) => toPod(owner, "named", knowledge));
  const outsideTables = blocks.filter(({ source }) => source !== "get");
  const spokenOf = new Set(outsideTables.flatMap(ownersIn).map(({ pod }) => pod));
  // Of a healthy listing, the pods that the poster also speaks of are the ones meant.
  const listed = rows.toSorted((a, b) => Number(spokenOf.has(b.name)) - Number(spokenOf.has(a.name)));
  return [...listed.map((row) => fromRow(row, isFailingPod(row) ? "named" : "healthy")), ...named];
}

function toPod({ pod, role = "", namespace }: Owner, standing: Pod["standing"], knowledge: Knowledge): Pod[] {
  return pod && isValidName(pod) && isWatched(role, knowledge) ? [{ name: pod, role, namespace, standing }] : [];
}

function fromRow({ name, role = "", namespace, node }: Row, standing: Pod["standing"]): Pod {
  return {
    name,
    role,
    namespace: namespace ?? undefined,
    node: node && isValidName(node) ? node : undefined,
    standing,
  };
}

/** A pod that keeps failing shows two statuses by turns, such as `Error` and `CrashLoopBackOff`. */
function statusOf({ status }: Row): string {
  return (status ?? "").replace(/Error$/, "CrashLoopBackOff").replace("ErrImagePull", "ImagePullBackOff");
}

/** Each pod once, at its most telling standing, and in that order. */
function withoutRepeats(pods: readonly Pod[]): Pod[] {
  const byName = new Map<string, Pod[]>();
  const sorted = pods.toSorted((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
  return sorted.filter((pod) => {
    const namesakes = byName.get(pod.name) ?? [];
    const isNew = namesakes.length < MAX_PODS && !namesakes.some((other) => mayShareNamespace(pod, other));
    if (isNew) byName.set(pod.name, [...namesakes, pod]);
    return isNew;
  });
}
