import { type Distribution, isWatched, matchAny, PLACEHOLDER, type Text } from "../../knowledge/index.ts";
import { isValidName, oncePer, workloadOf } from "../../read/index.ts";
import { isFailingPod } from "../facts/facts.ts";
import type { Matcher } from "../signals/matcher.ts";
import type { Hit } from "../types.ts";
import { distributionOf, isOwn } from "./distribution.ts";
import { findTarget, isFailing, isFromText, type Pod, type Target } from "./target.ts";

/** What a command is for, which decides how sure its values must be. */
export type Purpose = "look" | "change" | "discard";

/** Where placeholders get their values. */
export interface Sources {
  target: Target;
  /** The pod that this copy of a step is for. */
  pod?: Pod;
  /** Of two hits that capture one name, the later counts. */
  hits: readonly Hit[];
  matcher: Matcher;
}

interface Filling extends Sources {
  purpose: Purpose;
  /** Shell assignments for the values that a command finds by itself; absent where it may not. */
  lookups?: Map<string, string>;
  /** The placeholders being filled, since a default may use others. */
  open: readonly string[];
}

const ROLE_FORM = /^(.+?)(?:_(pods|any|workload|pattern))?$/;
const ANY_ROLE: Readonly<Record<string, string>> = { pod: "", pods: "pods", workload: "workload" };
const SAFE_VALUE = /^[a-z0-9][\w./:@-]*$/;

// Several requests and texts are filled from the same hits.
const targetsOf = oncePer((matcher: Matcher) => oncePer((hits: readonly Hit[]) => findTarget([hits], matcher)));

export function sourcesOf(hits: readonly Hit[], matcher: Matcher): Sources {
  return { target: targetsOf(matcher)(hits), hits, matcher };
}

/** Fills a text's placeholders, each in a code span. Null when one has no value. */
export function fillText(text: Text, hits: readonly Hit[], matcher: Matcher): Text | null {
  const isPlain = !`${text.en}${text.zh}`.includes("{");
  return isPlain ? { en: text.en, zh: text.zh } : fillTextFor(text, [sourcesOf(hits, matcher)]);
}

/** Where the copies of a step differ in a value, the text lists them all. */
export function fillTextFor(text: Text, copies: readonly Sources[]): Text | null {
  let isComplete = true;
  const write = (template: string | undefined, comma: string): string | undefined =>
    template?.replace(/`[^`]*`|(?<!\$)\{[a-z_]+\}/g, (part) => {
      const span = part.startsWith("`") ? part : `\`${part}\``;
      const filled = copies.map((sources) => fill(span, { ...sources, purpose: "look", open: [] }));
      if (filled.includes(null)) isComplete = false;
      return [...new Set(filled)].join(comma);
    });
  const filled = { en: write(text.en, ", "), zh: write(text.zh, "、") };
  return isComplete ? filled : null;
}

/** Makes commands ready to paste. Null when one would have a blank left in it. */
export function fillCommands(templates: readonly string[], sources: Sources, purpose: Purpose): string[] | null {
  const lookups = new Map<string, string>();
  const commands = templates.map((template) => fill(template, { ...sources, purpose, lookups, open: [] }));
  return commands.includes(null) ? null : [...lookups.values(), ...(commands as string[])];
}

/** The namespace that the post gives. A distribution's default counts once the post uses it too. */
export function statedNamespace({ target, pod, matcher }: Sources): string | undefined {
  const [usual] = distributionOf(matcher)?.values.ns ?? [];
  const own = pod && isFailing(pod) ? pod.namespace : undefined;
  if (own ?? target.namespace) return own ?? target.namespace;
  const isUsed = !target.inCurrentNamespace && target.otherNamespaces.includes(usual ?? "");
  return isUsed && (target.pods.length === 0 || isOwn(target, matcher)) ? usual : undefined;
}

/** The pods that `{server}` or `{pod}` may stand for. Only a command that reads may name a pod that is not failing. */
export function podsFor(role: string | undefined, { pods }: Target, purpose: Purpose): Pod[] {
  const ofRole = pods.filter((pod) => role === undefined || pod.role === role);
  if (purpose === "discard") return ofRole.filter(({ standing }) => standing === "deciding");
  const failing = ofRole.filter(isFailing);
  if (failing.length > 0 || purpose === "change") return failing;
  return [...ofRole.filter(({ standing }) => standing === "named"), ...ofRole].slice(0, 1);
}

function fill(template: string, filling: Filling): string | null {
  if (!template.includes("{")) return template;
  let isComplete = true;
  const result = withoutNeedlessNamespace(template, filling).replace(PLACEHOLDER, (_, name: string) => {
    const value = isComplete && !filling.open.includes(name) ? valueFor(name, filling) : null;
    if (value === null) isComplete = false;
    return value ?? "";
  });
  return isComplete ? result : null;
}

function withoutNeedlessNamespace(template: string, { target, matcher, purpose }: Filling): string {
  if (target.inCurrentNamespace && purpose !== "discard") return template.replaceAll(" -n {ns}", "");
  // Helm 2 has no such flag: its release names are cluster-wide.
  const isHelm2 = matcher.facts.versions.helm?.startsWith("2.") || distributionOf(matcher)?.tags.includes("helm-2");
  return isHelm2 ? template.replaceAll("helm -n {ns}", "helm") : template;
}

function valueFor(name: string, filling: Filling): string | null {
  const { hits, target, pod, purpose, matcher } = filling;
  const captured = hits.findLast((hit) => name in hit.values && isFromText(hit))?.values[name];
  if (captured !== undefined) return SAFE_VALUE.test(captured) ? captured : null;
  if (name === "ns") return namespaceOf(filling);
  if (name === "node") return (pod ?? target.pods.find((one) => one.node && isFailing(one)))?.node ?? null;
  const [, role = "", form = ""] = ROLE_FORM.exec(name) ?? [];
  if (Object.hasOwn(ANY_ROLE, name)) return namePods(undefined, ANY_ROLE[name] ?? "", filling) ?? null;
  if (!Object.hasOwn(matcher.knowledge.subject.roles, role))
    return subjectValue(name, filling) ?? defaultOf(name, filling);
  if (!isWatched(role, matcher.knowledge)) return nameOtherPod(role, form, filling) ?? defaultOf(name, filling);
  const named = namePods(role, form, filling);
  if (named !== undefined || (purpose !== "look" && (form === "" || form === "pods"))) return named ?? null;
  return defaultOf(form === "pods" ? role : name, filling);
}

function namespaceOf(filling: Filling): string | null {
  const { target, purpose, matcher } = filling;
  const stated = statedNamespace(filling);
  if (purpose !== "look") return target.isAmbiguous ? null : (stated ?? null);
  if (stated) return stated;
  // A pod that may be a namesake is looked up by its name instead.
  const usual = target.pods.length === 0 || isOwn(target, matcher) ? distributionOf(matcher)?.values.ns : undefined;
  return usual ? defaultOf("ns", filling) : lookUp("ns", filling);
}

function namePods(role: string | undefined, form: string, { target, pod, purpose }: Filling): string | undefined {
  if (purpose !== "look" && target.isAmbiguous) return undefined;
  const isNear = ({ namespace }: Pod): boolean => !pod?.namespace || !namespace || namespace === pod.namespace;
  const all = target.pods.filter((one) => (role === undefined || one.role === role) && isNear(one));
  const meant = podsFor(role, { ...target, pods: all }, form === "pods" && purpose === "discard" ? "change" : purpose);
  const one = pod && meant.includes(pod) ? pod : meant[0];
  const nameAll = (pods: readonly Pod[]): string[] =>
    pods.flatMap(({ name, isUncreated }) => (isUncreated ? [] : name));
  if (form === "") return nameAll(one ? [one] : [])[0];
  if (form === "any") return nameAll([...all.filter(({ standing }) => standing === "healthy"), ...all])[0];
  if (form === "pods") return nameAll(meant).join(" ") || undefined;
  if (form === "workload") return workloadWithKind((one ?? all[0])?.name);
  const patterns = [...new Set(all.map(({ name }) => patternOfWorkload(name)))];
  return patterns.length > 1 ? `(${patterns.join("|")})` : patterns[0];
}

/** A client's or the network plug-in's pod: the one in the lines, else one that the post lists or names. */
function nameOtherPod(role: string, form: string, { hits, matcher: { facts } }: Filling): string | undefined {
  const rows = facts.rows.filter((row) => row.table === "pods" && row.role === role && isFromText(row));
  const owners = [...hits, ...facts.blocks.filter(({ kind, source }) => kind === "output" && source !== "get")].filter(
    isFromText,
  );
  const name = [
    ...owners.flatMap((owner) => (owner.role === role && owner.pod ? owner.pod : [])),
    ...[...rows.filter(isFailingPod), ...rows].map((row) => row.name),
  ].find(isValidName);
  return form === "workload" ? workloadWithKind(name) : form === "" ? name : undefined;
}

function workloadWithKind(pod: string | undefined): string | undefined {
  if (pod === undefined || workloadOf(pod) === pod) return undefined;
  return `${/-\d{1,2}$/.test(pod) ? "statefulset" : "deployment"}/${workloadOf(pod)}`;
}

/** A regular expression for the names of all pods of this pod's workload. */
function patternOfWorkload(pod: string): string {
  if (workloadOf(pod) === pod) return pod;
  return `${workloadOf(pod)}-${/-\d{1,2}$/.test(pod) ? "[0-9]+" : "[a-z0-9]+-[a-z0-9]+"}`;
}

/** A value that subject.yaml captures, such as the release's name. The target's own name outranks another's. */
function subjectValue(name: string, { target, pod, matcher: { facts, knowledge } }: Filling): string | undefined {
  const own = (pod ?? target.pods[0])?.name;
  for (const { line, like } of own ? knowledge.subject.values : []) {
    const value = matchAny(line, own ?? "")?.values[name];
    if (value && (!like || matchAny(like, value))) return value;
  }
  const value = facts.values[name];
  const isAnothers = own && !own.startsWith(`${value}-`) && facts.rows.some((row) => row.name.startsWith(`${value}-`));
  return isAnothers ? undefined : value;
}

function defaultOf(name: string, filling: Filling): string | null {
  const defaults = layersOf(filling).find(({ values }) => Object.hasOwn(values, name))?.values[name] ?? [];
  const inner = { ...filling, open: [...filling.open, name] };
  for (const [at, template] of defaults.entries()) {
    // Of several defaults, only the last may look a value up.
    const value = fill(template, at < defaults.length - 1 ? { ...inner, lookups: undefined } : inner);
    if (value !== null) return value;
  }
  return lookUp(name, filling);
}

function lookUp(name: string, filling: Filling): string | null {
  const { lookups, purpose, matcher } = filling;
  const command = layersOf(filling).find(({ find }) => Object.hasOwn(find, name))?.find[name];
  // A search may find another installation, which is harmless to read and not to change.
  const picksInstallation =
    isWatched(name, matcher.knowledge) ||
    matcher.knowledge.subject.values.some(({ line }) => line.some(({ captures }) => captures.includes(name)));
  if (!lookups || !command || (purpose !== "look" && picksInstallation)) return null;
  const filled = fill(command, { ...filling, open: [...filling.open, name] });
  if (filled === null) return null;
  lookups.set(name, `${name.toUpperCase()}=$(${filled})`);
  return `$${name.toUpperCase()}`;
}

/** The post's distribution, then the one without an `if`, which holds what they all share. */
function layersOf({ matcher }: Filling): Distribution[] {
  const general = [...matcher.knowledge.distributions.values()].find((entry) => !entry.if);
  return [distributionOf(matcher), general].filter((entry) => entry !== undefined);
}
