import { existsSync } from "node:fs";
import { closest, distance } from "fastest-levenshtein";
import { UserError } from "../errors.ts";
import { readEnvFile } from "./env-file.ts";
import { type Environment, refuseSettings, settingsSchema } from "./index.ts";

const ENV_FILE = ".env";
const PREFIX = "PODMEDIC_";
const NAMES = Object.keys(settingsSchema.shape).filter((name) => name.startsWith(PREFIX));
const MAX_TYPOS = 3;

/** Kubernetes adds these for every Service, such as one named `podmedic` or `podmedic-console`. */
const INJECTED = /_(PORT(_\d+_\w+)?|SERVICE_(HOST|PORT\w*))$/;

/** undici reads these from the process's own variables. */
const PROXY_SETTING = /^(?:HTTPS|NO)_PROXY$/i;

/**
 * The process's variables, over those of `.env` in the working folder. An empty one counts as unset, except for the
 * mode, whose default posts in public.
 */
export function readEnvironment(): Environment {
  const hasFile = existsSync(ENV_FILE);
  // Notepad adds the extension, and Windows hides it.
  if (!hasFile && existsSync(`${ENV_FILE}.txt`)) throw new UserError(`Rename ${ENV_FILE}.txt to ${ENV_FILE}.`);
  const fromFile = Object.entries(hasFile ? readEnvFile(ENV_FILE) : {});
  const environment: Environment = {};
  for (const [name, value] of [...fromFile, ...Object.entries(process.env)]) {
    if (value?.trim() || name === "PODMEDIC_MODE") environment[name] = value?.trim();
    if (PROXY_SETTING.test(name)) process.env[name] ??= value;
  }
  const misspelt = Object.keys(environment).flatMap((name) => {
    const intended = findIntended(name);
    return intended ? `${name} is not a setting. Did you mean ${intended}?` : [];
  });
  if (misspelt.length > 0) throw refuseSettings(misspelt);
  return environment;
}

/** The setting that an unknown name is a misspelling of, if any. */
export function findIntended(name: string): string | null {
  if (isExpected(name)) return null;
  const typed = name.toUpperCase().replace(/[-.]/g, "_");
  const nearest = closest(typed, NAMES);
  // A short name allows fewer typos, or PODMEDIC_HOME would pass for PODMEDIC_MODE.
  const allowed = Math.min(Math.floor((nearest.length - PREFIX.length) / 3), MAX_TYPOS);
  if (distance(typed, nearest) <= allowed) return nearest;
  return NAMES.find((known) => sortLetters(known) === sortLetters(typed)) ?? null;
}

/** Names that look like settings and do nothing. */
export function listUnknown(names: string[]): string[] {
  return names.filter((name) => name.startsWith(PREFIX) && !isExpected(name));
}

function isExpected(name: string): boolean {
  return NAMES.includes(name) || INJECTED.test(name);
}

function sortLetters(name: string): string {
  return [...name].sort().join("");
}
