import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import {
  type Block,
  isCalledFine,
  isValidName,
  type Owner,
  passesWordTest,
  type Row,
  turnsToAnotherPod,
  workloadOf,
} from "../../read/index.ts";
import { type Facts, isFailingPod, type MatchContext } from "../facts/facts.ts";
import type { Hit } from "../types.ts";

/** What advice is aimed at. Every name in it stands in the post's text; none comes from a screenshot. */
export interface Target {
  /** The surest first. */
  pods: Pod[];
  /** Of a pod that has none of its own. */
  namespace?: string;
  /** Namespaces that the post uses without tying them to these pods. */
  otherNamespaces: string[];
  /** The poster reached the pods without `-n`. */
  inCurrentNamespace: boolean;
  /** The post shows several installations, and not which of them it is about. */
  isAmbiguous: boolean;
}

export interface Pod {
  name: string;
  role: string;
  namespace?: string;
  node?: string;
  /** Its workload could not create it. The name then only stands for the workload, and is never printed. */
  isUncreated?: boolean;
  /**
   * `deciding`: the deciding lines are this pod's. `failing`: the post shows it failing, but not why.
   * `healthy`: a table shows it well. `named`: it only belongs to the installation.
   */
  standing: "deciding" | "failing" | "healthy" | "named";
}

const STANDINGS = ["deciding", "failing", "healthy", "named"];
const MOST_PODS = 30;
const LONGEST_LINE = 2000;

const NAME = "([a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)(?![\\w-])";
const NAMESPACE_FLAG = new RegExp(`\\b(?:kubectl|helm|oc)\\b.*? (?:-n|--namespace)[ =]${NAME}`);
const NAMESPACE_IN_WORDS = [
  new RegExp(`\\b(?:[Ii]n|into|under|to) (?:the |our |my |a )?["']?${NAME}["']? (?:[Nn]amespace|ns)\\b`),
  new RegExp(
    `(?:\\b(?:[Ii]n|into|under) (?:the |a )?(?:[Nn]amespace|ns)(?: called| named)? |\\b[Nn]amespace(?: is |: ?| ?= ?))["']?${NAME}`,
  ),
  new RegExp(`(?<![\\w-])${NAME}["']? ?(?:这个)?(?:命名空间|名称空间|namespace ?[下里中])`),
  new RegExp(`(?:命名空间|名称空间|namespace(?= ?[是为]))(?: ?[是为叫:])? ?["']?${NAME}`),
];
const WORKLOAD_EVENT = /\b(?:Warning|Normal) \w+ (statefulset|replicaset|deployment)\/([a-z0-9-]+) /;
const NOT_A_NAMESPACE =
  /^(?:a|an|the|this|that|same|its|own|my|our|your|their|one|any|each|every|another|other|different|separate|new|wrong|right|correct|which|where|and|or|but|is|in|of|with|not|empty|fine|stuck|dedicated|custom|pods?)$/;

/** `signals` holds the hits of each signal of a proof, in order. */
export function findTarget(signals: readonly (readonly Hit[])[], { facts, knowledge }: MatchContext): Target {
  const hits = signals.map((own) => own.filter(isFromText));
  const rows = facts.rows.filter((row) => row.table === "pods" && isFromText(row) && isWatched(row.role, knowledge));
  const blocks = facts.blocks.filter(({ lines }) => isFromText(lines[0] ?? {}));
  const all = withoutRepeats([
    ...findFailing(hits, rows, blocks, facts, knowledge),
    ...listOthers(rows, blocks, knowledge),
  ]);
  const [first] = all;
  const leading = all.filter(({ standing }) => standing === first?.standing);
  const isDecided = first?.standing === "deciding";
  const pods = all.filter((pod) => (isDecided ? leading : [first ?? pod]).some((one) => areRelated(one, pod)));
  const namespaces = findNamespaces(pods, hits.flat(), blocks, knowledge);
  return {
    pods: pods.slice(0, MOST_PODS),
    namespace: namespaces[0],
    otherNamespaces: distinct(blocks.flatMap((block) => block.command?.namespace ?? block.namespace ?? [])),
    inCurrentNamespace: namespaces.length === 0 && blocks.some((block) => isWithoutNamespace(block, knowledge)),
    isAmbiguous: isDecided
      ? namespaces.length > 1 && leading.some((pod) => !pod.namespace)
      : namespaces.length > 1 || leading.some((pod) => !areRelated(first ?? pod, pod)),
  };
}

export function isFromText({ fromImage }: { fromImage?: boolean }): boolean {
  return !fromImage;
}

/** The pods of the deciding lines, and the others that fail. Output of unknown origin is never given to a healthy pod. */
function findFailing(hits: Hit[][], rows: Row[], blocks: Block[], facts: Facts, knowledge: Knowledge): Pod[] {
  const failing = rows.filter(isFailingPod);
  const rowLines = new Set(rows.map((row) => row.line));
  const lines = hits.map((own) => own.filter((hit) => !rowLines.has(hit.line)));
  const owners = lines.map((own) => own.flatMap((hit) => ownerOf(hit, knowledge))).find((own) => own.length);
  if (owners) {
    const deciding = withoutRepeats(owners).slice(0, MOST_PODS);
    const rowsOf = (pod: Pod): Row[] => failing.filter((row) => isSamePod(pod, fromRow(row, "failing")));
    const statuses = new Set(deciding.flatMap(rowsOf).map(statusOf));
    const roles = new Set(deciding.map(({ role }) => role));
    // A pod of the same role that fails in another way has another fault.
    const alike = failing.filter((row) => statuses.has(statusOf(row)) || !roles.has(row.role ?? ""));
    const located = deciding.flatMap((pod) => {
      const [row, namesake] = rowsOf(pod);
      return row && !namesake
        ? { ...fromRow(row, "deciding"), namespace: pod.namespace ?? row.namespace ?? undefined }
        : pod;
    });
    return [...located, ...alike.map((row) => fromRow(row, "failing"))];
  }

  const hitLines = new Set(hits.flat().map((hit) => hit.line));
  const matched = failing.filter((row) => hitLines.has(row.line));
  const suspects = matched.length > 0 ? matched : failing;
  const spokenOf = new Set(blocks.flatMap((block) => block.mentions.flatMap((one) => one.pod ?? [])));
  const chosen = [suspects, suspects.filter((row) => spokenOf.has(row.name))].find((some) => some.length === 1);
  const deciding = lines.flat().length === 0 ? matched : (chosen ?? []);
  if (failing.length > 0)
    return [...deciding.map((row) => fromRow(row, "deciding")), ...failing.map((row) => fromRow(row, "failing"))];
  return findOnlyNamed(rows, blocks, facts, knowledge);
}

/** The pod whose line it is. An event of a workload stands for the pod that the workload could not create. */
function ownerOf(hit: Hit, knowledge: Knowledge): Pod[] {
  const [, kind, workload] = (hit.pod ? null : WORKLOAD_EVENT.exec(hit.line.text)) ?? [];
  if (!workload) return toPod(hit, "deciding", knowledge);
  const pod = `${workload}${kind === "statefulset" ? "-0" : kind === "replicaset" ? "-xxxxx" : "-xxxxxxxx-xxxxx"}`;
  return toPod({ ...hit, pod }, "deciding", knowledge).map((one) => ({ ...one, isUncreated: true }));
}

/** With no failing row: the one pod that the post names, or the one that a later post names in answer. */
function findOnlyNamed(rows: Row[], blocks: Block[], { readings }: Facts, knowledge: Knowledge): Pod[] {
  const answers = readings.slice(1).flatMap((reading) => reading.blocks.filter(({ kind }) => kind === "prose"));
  const onlyPodIn = (some: Block[]): Pod | undefined => {
    const [pod, other] = withoutRepeats(listOthers([], some, knowledge));
    return other || some.some((block) => pointsElsewhere(block, pod?.name)) ? undefined : pod;
  };
  const pod = onlyPodIn(blocks) ?? onlyPodIn(answers);
  // Its own log is in the post and lacks the deciding lines, or a table shows it well among others.
  const isCleared =
    blocks.some((block) => block.pod === pod?.name && block.source === "logs" && block.command) ||
    (rows.length > 1 && rows.some(({ name }) => name === pod?.name));
  return pod && !isCleared ? [{ ...pod, standing: rows.length > 0 ? "failing" : "deciding" }] : [];
}

/** The poster calls this pod fine, or speaks of another member without naming it. */
function pointsElsewhere({ kind, lines, mentions }: Block, pod: string | undefined): boolean {
  const text = kind === "prose" ? (lines[0]?.text ?? "") : "";
  return turnsToAnotherPod(text) || mentions.some((one) => one.pod === pod && isCalledFine(text, one.start));
}

function listOthers(rows: Row[], blocks: Block[], knowledge: Knowledge): Pod[] {
  const named = blocks.flatMap((block) => [block, ...block.mentions].flatMap((one) => toPod(one, "named", knowledge)));
  const spokenOf = new Set(
    blocks.flatMap((block) => (block.source === "get" ? [] : [block, ...block.mentions].map((one) => one.pod))),
  );
  // Of a healthy listing, the pods that the poster also speaks of are the ones meant.
  const listed = rows.toSorted((a, b) => Number(spokenOf.has(b.name)) - Number(spokenOf.has(a.name)));
  return [...listed.map((row) => fromRow(row, isFailingPod(row) ? "named" : "healthy")), ...named];
}

/** The first kind of evidence that gives any. More than one means that the post does not say which. */
function findNamespaces(pods: Pod[], hits: Hit[], blocks: Block[], knowledge: Knowledge): string[] {
  const prefixes = distinct(pods.map(({ name }) => installationOf(name)));
  const isOurs = ({ role, pod }: Owner): boolean =>
    isWatched(role, knowledge) && (!pod || prefixes.length === 0 || prefixes.includes(installationOf(pod)));
  const namesUs = (text: string): boolean =>
    prefixes.length > 0 ? prefixes.some((prefix) => text.includes(prefix)) : passesWordTest(text, knowledge);
  const flagOf = ({ text }: { text: string }): string | undefined =>
    / -(?:n|-namespace)\b/.test(text) && namesUs(text)
      ? NAMESPACE_FLAG.exec(text.slice(0, LONGEST_LINE))?.[1]
      : undefined;
  // A healthy row in a listing of every namespace does not say where a failing pod of that name is.
  const mayBeNamesake = ({ source, command }: Block): boolean =>
    source === "get" && !command?.namespace && pods[0]?.standing === "deciding";
  const searches: (() => (string | undefined)[])[] = [
    () => pods.map((pod) => (isFailing(pod) ? pod.namespace : undefined)),
    () => hits.map((hit) => (hit.role === undefined || isOurs(hit) ? hit.namespace : undefined)),
    () => blocks.map((block) => readNamespace(block, knowledge)),
    () => blocks.flatMap(({ lines }) => lines.map(flagOf)),
    () => blocks.map((block) => (isOurs(block) && !mayBeNamesake(block) ? block.namespace : undefined)),
  ];
  for (const search of searches) {
    const found = distinct(search().flatMap((name) => (name && isValidName(name) ? name : [])));
    if (found.length > 0) return found;
  }
  return [];
}

/** "orders-redis-0 in namespace shop", "shop 命名空间里的 Redis", or a bare "the namespace is shop". */
function readNamespace({ kind, lines, mentions }: Block, knowledge: Knowledge): string | undefined {
  const text = kind === "prose" ? (lines[0]?.text.slice(0, LONGEST_LINE) ?? "") : "";
  if (!/amespace|\bns\b|空间/.test(text)) return undefined;
  for (const shape of NAMESPACE_IN_WORDS) {
    const found = shape.exec(text);
    const name = found?.[1];
    if (!found || !name || NOT_A_NAMESPACE.test(name)) continue;
    const end = found.index + found[0].length;
    const subject =
      mentions.find(({ start }) => start >= end && /^ ?[下里中内]?面?的 ?$/.test(text.slice(end, start))) ??
      mentions.findLast(({ start }) => start < found.index);
    const standsAlone = mentions.length === 0 && text.length - found[0].length < 20;
    if (standsAlone || isWatched(subject?.role, knowledge)) return name;
  }
  return undefined;
}

function isWithoutNamespace({ command, role, kind }: Block, knowledge: Knowledge): boolean {
  const isPlain = command?.kubectl === true && !command.namespace && !/ -A\b|all-namespaces/.test(command.text);
  return kind === "output" && isPlain && isWatched(role, knowledge);
}

export function isFailing({ standing }: Pod): boolean {
  return standing === "deciding" || standing === "failing";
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

/** A crashing pod shows the two statuses by turns. */
function statusOf({ status }: Row): string {
  return (status ?? "").replace(/Error$/, "CrashLoopBackOff").replace("ErrImagePull", "ImagePullBackOff");
}

/** `shop-db-server-0` and `shop-db-proxy-6d8c4cb4d-x7m2p` both belong to `shop-db`. */
function installationOf(pod: string): string {
  return workloadOf(pod).replace(/-[a-z]+$/, "");
}

function shareNamespace(a: Pod, b: Pod): boolean {
  return !a.namespace || !b.namespace || a.namespace === b.namespace;
}

function isSamePod(a: Pod, b: Pod): boolean {
  return a.name === b.name && shareNamespace(a, b);
}

function areRelated(a: Pod, b: Pod): boolean {
  return installationOf(a.name) === installationOf(b.name) && shareNamespace(a, b);
}

/** Each pod once, at its surest standing, and the surest first. */
function withoutRepeats(pods: readonly Pod[]): Pod[] {
  const byName = new Map<string, Pod[]>();
  const sorted = pods.toSorted((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
  return sorted.filter((pod) => {
    const namesakes = byName.get(pod.name) ?? [];
    const isNew = namesakes.length < MOST_PODS && !namesakes.some((other) => shareNamespace(pod, other));
    if (isNew) byName.set(pod.name, [...namesakes, pod]);
    return isNew;
  });
}

function distinct(names: readonly string[]): string[] {
  return [...new Set(names)];
}
