import { closest, distance } from "fastest-levenshtein";

const PREFIX = "PODMEDIC_";
const MOST_SLIPS = 3;

/** The schema has them too. This list spares `analyze` from loading it. */
export const PODMEDIC_NAMES = [
  "PODMEDIC_CATEGORIES",
  "PODMEDIC_CONSOLE_TOKEN",
  "PODMEDIC_DATA_DIR",
  "PODMEDIC_DISTRIBUTION",
  "PODMEDIC_HANDOVER_TO",
  "PODMEDIC_KNOWLEDGE_DIR",
  "PODMEDIC_KNOWLEDGE_EXTRA_DIR",
  "PODMEDIC_LOG_LEVEL",
  "PODMEDIC_MODE",
  "PODMEDIC_MOVED_FROM",
  "PODMEDIC_OCR",
  "PODMEDIC_REPLIES_PER_HOUR",
  "PODMEDIC_SWEEP_SECONDS",
];

/** Kubernetes adds these for every Service, such as one named `podmedic` or `podmedic-console`. */
const INJECTED = /_(PORT(_\d+_\w+)?|SERVICE_(HOST|PORT\w*))$/;

/** The setting that an unknown name is a misspelling of, if any. */
export function findIntended(name: string): string | null {
  if (PODMEDIC_NAMES.includes(name) || INJECTED.test(name)) return null;
  const typed = name.toUpperCase().replace(/[-.]/g, "_");
  // Each slip spoils at most one letter of the prefix. This spares comparing most of a shell's variables.
  if ([...new Set(PREFIX)].filter((letter) => !typed.includes(letter)).length > MOST_SLIPS) return null;
  const nearest = closest(typed, PODMEDIC_NAMES);
  // A short name allows fewer slips, or PODMEDIC_HOME would pass for PODMEDIC_MODE.
  const allowed = Math.min(Math.floor((nearest.length - PREFIX.length) / 3), MOST_SLIPS);
  if (distance(typed, nearest) <= allowed) return nearest;
  return (
    PODMEDIC_NAMES.find((known) => known.length === typed.length && sortLetters(known) === sortLetters(typed)) ?? null
  );
}

/** Names that look like ours and do nothing. */
export function listUnknown(names: string[]): string[] {
  return names.filter((name) => name.startsWith(PREFIX) && !PODMEDIC_NAMES.includes(name) && !INJECTED.test(name));
}

function sortLetters(name: string): string {
  return [...name].sort().join("");
}
