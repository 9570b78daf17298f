import { fillPattern, matchAny, matchPattern, OTHER_ROLE, type Pattern, type Subject } from "../../knowledge/index.ts";
import type { Line, Owner } from "../types.ts";
import { isEvent, isPodName } from "./shapes.ts";

/** What a line of output says about whose it is. */
export interface OwnerClue {
  owner: Owner;
  /** It holds for the lines after it too, as the head of a `describe` does. */
  lasts: boolean;
}

export interface RoleFinder {
  /** The role that a pod's or other object's name belongs to. */
  ofName(name: string): { role: string; mayBePod: boolean } | undefined;
  ofContainer(container: string): string | undefined;
}

const NAME = "(?<name>[a-z0-9][a-z0-9.-]{0,252})";
const NAMESPACE = "(?<namespace>[a-z0-9][a-z0-9-]{0,62})";
const LOG_PREFIX = new RegExp(`^\\[(?:pod/)?${NAME}[/ ](?<container>[a-z0-9-]{1,63})\\] ?`);
const BARE_PREFIX = new RegExp(`^${NAME} (?<container>[a-z][a-z0-9-]{0,62}) `);
const EVENT_OBJECT = new RegExp(
  `^(?:${NAMESPACE} )?\\S{1,12} (?:Warning|Normal) \\w{1,60} (?<kind>[a-z]{2,40})/${NAME}`,
);
const LASTING = [
  new RegExp(`^Name: ${NAME}$`),
  new RegExp(`Successfully assigned (?:${NAMESPACE}/)?${NAME} to `),
  new RegExp(`^Controlled By: (?<kind>\\w{1,20})/${NAME}$`),
  /^Defaulted container "(?<container>[a-z0-9-]{1,63})"/,
  new RegExp(`^Namespace: ${NAMESPACE}$`),
];
// The kubelet and the controllers name the pod inside their messages, in several spellings.
const IN_MESSAGE = [
  new RegExp(`\\b[Pp]od[ =]"?${NAME}_${NAMESPACE}\\b`),
  new RegExp(`\\b(?:pod="|for pod "?)(?:${NAMESPACE}"?/"?)?${NAME}`),
  new RegExp(`\\bcreate Pod ${NAME}`),
  new RegExp(`\\bpods "${NAME}" is forbidden`),
];

export function readOwnerClue(line: Line, next: Line | undefined, roles: RoleFinder): OwnerClue | null {
  const { text, object } = line;
  if (object) return { owner: { ...ownerOfName(object.name, true, roles), namespace: object.namespace }, lasts: true };
  const event = isEvent(text) ? EVENT_OBJECT.exec(text) : null;
  if (event) return { owner: toOwner(event, roles), lasts: true };
  const prefix = LOG_PREFIX.exec(text) ?? BARE_PREFIX.exec(text);
  if (prefix && isPodName(prefix.groups?.name ?? "")) return { owner: toOwner(prefix, roles), lasts: false };
  for (const shape of LASTING) {
    const found = shape.exec(text);
    if (found) return { owner: toOwner(found, roles), lasts: true };
  }
  if (/^[a-z0-9-]{1,63}:$/.test(text) && /^(?:Container ID|Image):/.test(next?.text ?? "")) {
    return { owner: { container: text.slice(0, -1) }, lasts: true };
  }
  if (!/[Pp]od/.test(text)) return null;
  for (const shape of IN_MESSAGE) {
    const found = shape.exec(text);
    if (found?.groups?.name?.includes("-")) return { owner: toOwner(found, roles), lasts: false };
  }
  return null;
}

export function ownerOfName(name: string, mayBePod: boolean, roles: RoleFinder): Owner {
  const known = roles.ofName(name);
  const isPod = mayBePod && (known?.mayBePod ?? true);
  return { role: known?.role ?? OTHER_ROLE, pod: isPod ? name : undefined };
}

function toOwner(found: RegExpExecArray, roles: RoleFinder): Owner {
  const { name, kind = "pod", namespace, container } = found.groups ?? {};
  const named = name === undefined ? {} : ownerOfName(name, kind === "pod" && isPodName(name), roles);
  return { ...named, ...(namespace && { namespace }), ...(container && { container }) };
}

/** `values` holds names captured from the post, such as the release's, which the roles' patterns may use. */
export function createRoleFinder(subject: Subject, values: Readonly<Record<string, string>>): RoleFinder {
  const roles = Object.entries(subject.roles).map(([role, entry]) => ({
    ...entry,
    role,
    pods: entry.pods.map((pattern) => fillPattern(pattern, values)).filter(({ captures }) => captures.length === 0),
  }));
  const known = new Map<string, ReturnType<RoleFinder["ofName"]>>();

  function ofName(name: string): ReturnType<RoleFinder["ofName"]> {
    if (known.has(name)) return known.get(name);
    const holds = (patterns: Pattern[]): boolean =>
      patterns.some((one) => name.includes(one.literal) && matchPattern(one, name));
    const found = roles.find(({ pods, owns, except }) => (holds(owns) || holds(pods)) && !matchAny(except, name));
    known.set(name, found && { role: found.role, mayBePod: !holds(found.owns) });
    return known.get(name);
  }

  return { ofName, ofContainer: (name) => roles.find(({ containers }) => containers.includes(name))?.role };
}

/** A pod whose namespace is not shown may be in any. */
export function mayShareNamespace(a: { namespace?: string | null }, b: { namespace?: string | null }): boolean {
  return !a.namespace || !b.namespace || a.namespace === b.namespace;
}
