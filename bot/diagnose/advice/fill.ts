import { type Distribution, isWatched, PLACEHOLDER, type Text } from "../../knowledge/index.ts";
import { isFromText } from "../hits/hit.ts";
import { distributionOf } from "../target/target.ts";
import { isAim, nameInPost, type Purpose, type Scope } from "./names.ts";

interface Filling extends Scope {
  purpose: Purpose;
  /** Shell assignments for the values that the command finds by itself. Absent where it may not look any up. */
  lookups?: Map<string, string>;
  /** The placeholders whose defaults are being filled, so that one which uses itself comes to an end. */
  open: readonly string[];
}

const SAFE_VALUE = /^[a-z0-9][\w./:@-]*$/;
const NAMESPACE_FLAG = /(?<helm>\bhelm)? (?:-n|--namespace)[ =]?\{ns\}/g;

/**
 * Fills a text's placeholders, each in a code span. Null when one has no value.
 * A step has a scope for each pod, and where they differ in a value the text lists them all.
 */
export function fillText(text: Text, scopes: readonly Scope[]): Text | null {
  let isComplete = true;
  const write = (template: string | undefined, comma: string): string | undefined =>
    template?.replace(/`[^`]*`|(?<!\$)\{[a-z_]+\}/g, (part) => {
      const span = part.startsWith("`") ? part : `\`${part}\``;
      const filled = scopes.map((scope) => fill(span, { ...scope, purpose: "look", open: [] }));
      if (filled.includes(null)) isComplete = false;
      return [...new Set(filled)].join(comma);
    });
  const filled = { en: write(text.en, ", "), zh: write(text.zh, "、") };
  return isComplete ? filled : null;
}

/** Makes commands ready to paste, after the look-ups that they need. Null when one would have a blank left in it. */
export function fillCommands(templates: readonly string[], scope: Scope, purpose: Purpose): string | null {
  const lookups = new Map<string, string>();
  const commands = templates.map((template) => fill(template, { ...scope, purpose, lookups, open: [] }));
  return commands.includes(null) ? null : [...lookups.values(), ...commands].join("\n");
}

function fill(template: string, filling: Filling): string | null {
  let isComplete = true;
  const result = dropNeedlessNamespace(template, filling).replace(PLACEHOLDER, (_, name: string) => {
    const value = isComplete && !filling.open.includes(name) ? findValue(name, filling) : null;
    if (value === null) isComplete = false;
    return value ?? "";
  });
  return isComplete ? result : null;
}

/** A poster who reached the pods without `-n` needs none, short of a discard. Nor has Helm 2 such a flag. */
function dropNeedlessNamespace(template: string, { target, matches, purpose }: Filling): string {
  const isCurrent = target.inCurrentNamespace && purpose !== "discard";
  const isHelm2 = matches.facts.versions.helm?.startsWith("2.") || distributionOf(matches)?.tags.includes("helm-2");
  return template.replace(NAMESPACE_FLAG, (flag, helm = "") => (isCurrent || (helm && isHelm2) ? helm : flag));
}

/** A value comes from a signal's capture, else from the post, else from the distribution. */
function findValue(name: string, filling: Filling): string | null {
  const { hits, purpose, matches } = filling;
  const captured = hits.findLast((hit) => name in hit.values && isFromText(hit))?.values[name];
  if (captured !== undefined) return SAFE_VALUE.test(captured) ? captured : null;
  const stated = nameInPost(name, filling, purpose);
  if (stated !== undefined) return stated;
  if (purpose !== "look" && isAim(name, matches.knowledge)) return null;
  // With no pods to list, `{server_pods}` is the one pod that `{server}` stands for.
  const role = name.replace(/_pods$/, "");
  const key = isWatched(role, matches.knowledge) ? role : name;
  return findDefault(key, filling) ?? lookUp(key, filling);
}

/** The first of the distribution's `values` for this name that can be filled. */
function findDefault(name: string, filling: Filling): string | null {
  const { pods, origin } = filling.target;
  // Pods that may only share their name with the distribution's are not assumed to be in its namespace.
  if (name === "ns" && pods.length > 0 && origin !== "own") return null;
  const templates = listDistributions(filling).find(({ values }) => Object.hasOwn(values, name))?.values[name] ?? [];
  for (const [at, template] of templates.entries()) {
    // A later default that needs no look-up is better than an earlier one that does.
    const lookups = at === templates.length - 1 ? filling.lookups : undefined;
    const value = fill(template, { ...filling, lookups, open: [...filling.open, name] });
    if (value !== null) return value;
  }
  return null;
}

/** A shell variable, which the distribution's `find` command sets. */
function lookUp(name: string, filling: Filling): string | null {
  const { lookups, purpose, matches } = filling;
  const command = listDistributions(filling).find(({ find }) => Object.hasOwn(find, name))?.find[name];
  // A search for a name such as the release's may find another installation, which is harmless only to read.
  const namesInstallation = matches.knowledge.subject.values.some(({ line }) =>
    line.some(({ captures }) => captures.includes(name)),
  );
  if (!lookups || !command || (purpose !== "look" && namesInstallation)) return null;
  const filled = fill(command, { ...filling, open: [...filling.open, name] });
  if (filled === null) return null;
  lookups.set(name, `${name.toUpperCase()}=$(${filled})`);
  return `$${name.toUpperCase()}`;
}

/** The post's distribution, then the one without an `if`, which holds what they all share. */
function listDistributions({ matches }: Filling): Distribution[] {
  const general = [...matches.knowledge.distributions.values()].find((entry) => !entry.if);
  return [distributionOf(matches), general].filter((entry) => entry !== undefined);
}
