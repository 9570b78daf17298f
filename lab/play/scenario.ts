import { readdirSync } from "node:fs";
import type { Wishes } from "../release/index.ts";
import type { Site } from "./site.ts";

/** One fault, and what a person who has it knows. It holds no fix: that comes from the reply. */
export interface Scenario extends Wishes {
  /** It changes a node or a cluster-wide object, or lists every namespace, so nothing may run beside it. */
  readonly alone?: boolean;

  /** Runs in the empty namespace, before the release is installed. */
  readonly prepare?: (site: Site) => Promise<unknown>;
  /** Breaks a healthy Redis that holds a key. Without it, the fault is there from the start. */
  readonly inject?: (site: Site) => Promise<unknown>;
  /** The poster writes once this holds. A pattern is tried on each pod's "NAME STATUS RESTARTS". */
  readonly shows: RegExp | ((site: Site) => Promise<boolean>);

  /** What the poster adds in words, if the second reply still has no diagnosis. */
  readonly says?: string;
  /** Commands that print an error which the poster has seen. They paste it when a reply asks for such errors. */
  readonly errors?: (site: Site) => readonly string[];
  /** Values for the shell variables that the reply names. `CHART` or `MANIFEST` is always known. */
  readonly variables?: (site: Site) => Record<string, string> | Promise<Record<string, string>>;
  /** How many rungs of the fix it takes. The default is one. */
  readonly rungs?: number;
  /** The cause of a second fault that it injects. The reply must diagnose both, and both fixes are run. */
  readonly secondCause?: string;
  /** Other causes that the reply may rightly diagnose as well. */
  readonly alsoTrue?: readonly string[];
  /** What must hold after the fix, on top of a healthy Redis. */
  readonly healed?: (site: Site) => Promise<boolean>;

  /** Makes it a control: the cause's YAML is used with this replacement, and the fix must then fail to heal. */
  readonly breakFix?: { readonly replace: string; readonly with: string };
}

export interface NamedScenario extends Scenario {
  /** The file's name: CAUSE, or CAUSE.VARIANT. */
  readonly name: string;
  readonly cause: string;
}

/** Used as the cause of a scenario whose right answer is no diagnosis. */
export const HEALTHY = "healthy";

const FOLDER = new URL("../scenarios/", import.meta.url);

export function scenarioNames(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => file.slice(0, -".ts".length))
    .sort();
}

export function causeOf(name: string): string {
  return name.replace(/\..*/, "");
}

/** A cause's name selects all its variants, and a file's name only that one. An empty list selects every scenario. */
export function selectNames(names: readonly string[], wanted: readonly string[]): string[] {
  const selects = (word: string, name: string) => [name, causeOf(name), `${name}.ts`].includes(word);
  const unknown = wanted.filter((word) => !names.some((name) => selects(word, name)));
  if (unknown.length > 0) throw new Error(`No scenario for ${unknown.join(", ")}. --list shows them all.`);
  return names.filter((name) => wanted.length === 0 || wanted.some((word) => selects(word, name)));
}

export async function loadScenario(name: string): Promise<NamedScenario> {
  const module: { default: Scenario } = await import(new URL(`${name}.ts`, FOLDER).href);
  return { ...module.default, name, cause: causeOf(name) };
}
