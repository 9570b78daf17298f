import { isWatched, type Knowledge, matchAny } from "../../knowledge/index.ts";
import { isValidName, mayShareNamespace, workloadOf } from "../../read/index.ts";
import { isFailingPod } from "../facts/pod-rows.ts";
import { type Hit, isFromText } from "../hits/hit.ts";
import type { Matches } from "../hits/matches.ts";
import { isFailing, type Pod } from "../target/pods.ts";
import { findTarget, namespaceOf, type Target } from "../target/target.ts";

/**
 * What a command is for. The more it can harm, the surer its names must be. A `search` only reads, but a guessed
 * namespace would hide pods from it, so it too takes only what the post states.
 */
export type Purpose = "look" | "search" | "change" | "discard";

/** What a text or a command is written about. */
export interface Scope {
  matches: Matches;
  target: Target;
  /** The pod that this copy of a step is for. */
  pod?: Pod;
  /** Of two hits that capture one name, the later counts. */
  hits: readonly Hit[];
}

/** A placeholder that stands for pods: `{server}` is the role `server` in the form `pod`. No role means any watched. */
interface PodPlaceholder {
  role?: string;
  form: string;
}

const NUMBERED = /-\d{1,2}$/;
/** An OpenShift DeploymentConfig's pod has the number of its revision where a Deployment's has a hash. */
const REVISED = /-\d{1,3}-[a-z0-9]{5}$/;

export function scopeOf(hits: readonly Hit[], matches: Matches): Scope {
  return { matches, target: findTarget([hits], matches), hits };
}

/** The value that the post gives for a placeholder: a namespace, a node, pods, or a name such as the release's. */
export function nameInPost(name: string, scope: Scope, purpose: Purpose): string | undefined {
  const { target, pod, matches } = scope;
  const isUnsafe = purpose !== "look" && target.isAmbiguous;
  if (name === "ns") return isUnsafe ? undefined : namespaceOf(target, pod);
  if (name === "node") return (pod ?? target.pods.find((other) => other.node && isFailing(other)))?.node;
  const placeholder = parsePodPlaceholder(name, matches.knowledge);
  if (!placeholder) return findSubjectValue(name, scope);
  if (!isOurs(placeholder, matches.knowledge)) return nameOtherPod(placeholder, scope);
  return isUnsafe ? undefined : nameOurPods(placeholder, scope, purpose);
}

/** Whether the placeholder says where a command acts. A command that changes anything takes those from the post alone. */
export function isAim(name: string, knowledge: Knowledge): boolean {
  const placeholder = parsePodPlaceholder(name, knowledge);
  if (!placeholder) return name === "ns" || name === "node";
  return isOurs(placeholder, knowledge) && (placeholder.form === "pod" || placeholder.form === "pods");
}

/** The pods that a command may name. Only one that reads may name a pod that is not failing. */
export function podsFor(pods: readonly Pod[], purpose: Purpose): Pod[] {
  if (purpose === "discard") return pods.filter(({ standing }) => standing === "deciding");
  const failing = pods.filter(isFailing);
  if (failing.length > 0 || purpose === "change") return failing;
  return [...pods.filter(({ standing }) => standing === "named"), ...pods].slice(0, 1);
}

function parsePodPlaceholder(name: string, { subject }: Knowledge): PodPlaceholder | undefined {
  if (name === "pod" || name === "pods" || name === "workload") return { form: name };
  const [, role = "", form = "pod"] = /^(.+?)(?:_(pods|any|workload|pattern))?$/.exec(name) ?? [];
  return Object.hasOwn(subject.roles, role) ? { role, form } : undefined;
}

function isOurs({ role }: PodPlaceholder, knowledge: Knowledge): boolean {
  return role === undefined || isWatched(role, knowledge);
}

function nameOurPods({ role, form }: PodPlaceholder, scope: Scope, purpose: Purpose): string | undefined {
  const { target, pod, matches } = scope;
  const all = target.pods.filter((other) => (!role || other.role === role) && mayShareNamespace(pod ?? {}, other));
  // A `discard` gets the pods that only share the failing status too, and its command must check each for the fault.
  const meant = podsFor(all, form === "pods" && purpose === "discard" ? "change" : purpose);
  const first = pod && meant.includes(pod) ? pod : meant[0];
  const namesOf = (pods: readonly Pod[]): string[] =>
    pods.filter(({ isUncreated }) => !isUncreated).map(({ name }) => name);
  switch (form) {
    case "pod":
      return first?.isUncreated ? undefined : first?.name;
    case "pods":
      return namesOf(meant).join(" ") || undefined;
    case "any":
      return namesOf([...all.filter(({ standing }) => standing === "healthy"), ...all])[0];
    case "workload":
      return workloadWithKind((first ?? all[0])?.name);
    default: {
      const patterns = [...new Set(all.map((other) => patternOfWorkload(other, matches.knowledge)))];
      return patterns.length > 1 ? `(${patterns.join("|")})` : patterns[0];
    }
  }
}

/** A client's or the network plug-in's pod: the one in the hits, else one whose output or row the post has. */
function nameOtherPod({ role, form }: PodPlaceholder, { hits, matches: { facts } }: Scope): string | undefined {
  const outputs = facts.blocks.filter(
    ({ kind, source, fromImage }) => kind === "output" && source !== "get" && !fromImage,
  );
  const owners = [...hits.filter(isFromText), ...outputs].filter((owner) => owner.role === role);
  const rows = facts.rows.filter((row) => row.table === "pods" && row.role === role && isFromText(row));
  const listed = [...rows.filter(isFailingPod), ...rows].map((row) => row.name);
  const name = [...owners.flatMap(({ pod }) => pod ?? []), ...listed].find(isValidName);
  if (form === "workload") return workloadWithKind(name);
  return form === "pod" ? name : undefined;
}

/** One of the `values` of subject.yaml, such as the release's name. One in the target's own pod name comes first. */
function findSubjectValue(name: string, { target, pod, matches: { facts, knowledge } }: Scope): string | undefined {
  const own = (pod ?? target.pods[0])?.name;
  const inPost = facts.values[name];
  if (!own) return inPost;
  for (const { line, like } of knowledge.subject.values) {
    const value = matchAny(line, own)?.values[name];
    if (value && (!like || matchAny(like, value))) return value;
  }
  const isAnothers = !own.startsWith(`${inPost}-`) && facts.rows.some((row) => row.name.startsWith(`${inPost}-`));
  return isAnothers ? undefined : inPost;
}

function workloadWithKind(pod: string | undefined): string | undefined {
  if (pod === undefined || workloadOf(pod) === pod) return undefined;
  if (REVISED.test(pod)) return `deploymentconfig/${pod.replace(REVISED, "")}`;
  return `${NUMBERED.test(pod) ? "statefulset" : "deployment"}/${workloadOf(pod)}`;
}

/** A regular expression for the names of all pods of this pod's workload, and of that workload's siblings. */
function patternOfWorkload({ name, role }: Pod, { subject }: Knowledge): string {
  const workload = workloadOf(name);
  if (workload === name) return name;
  if (REVISED.test(name)) return name.replace(REVISED, "-[0-9]+-[a-z0-9]{5}");
  const siblings = subject.roles[role]?.siblings ?? [];
  const workloads = workload.replace(/(?<=-)[a-z]+$/, (word) =>
    siblings.includes(word) ? `(${siblings.join("|")})` : word,
  );
  return `${workloads}-${NUMBERED.test(name) ? "[0-9]+" : "[a-z0-9]+-[a-z0-9]+"}`;
}
