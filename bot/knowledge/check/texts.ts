import { listSignals, type WrittenKnowledge } from "../format/knowledge.ts";
import { placeholdersIn } from "../format/pattern.ts";
import type { Signal } from "../format/signal.ts";
import { type Entry, isMapping, listChildren } from "../load/entries.ts";
import { type EntryProblem, type FieldPath, suggest } from "./problems.ts";
import { listReferences, ownSignalsOf } from "./references.ts";

const LANGUAGES = { en: "English", zh: "Chinese" };
const WORDLESS_SECTIONS = ["signals", "subject", "versions", "templates", "synonyms"];
const WORDLESS_FIELDS = ["examples", "signals"];
const FILLED_FIELDS = ["en", "zh", "run", "find", "values", "through"];
/** These are also printed without a post, so nothing could fill a placeholder in them. */
const PRINTED_AS_WRITTEN = ["title", "shows", "at_stake", "outline"];
const ROLE_FORMS = ["", "_pods", "_any", "_workload", "_pattern"];
/** Too far from the full word to be found as a typo. */
const SHORT_FORMS = new Map([
  ["namespace", "ns"],
  ["fullname", "fn"],
]);
const NEEDS_WORDS = [...PRINTED_AS_WRITTEN, "why"];

/** Returns a check for missing translations, and for placeholders that nothing fills. */
export function createTextCheck(knowledge: WrittenKnowledge): (entry: Entry) => EntryProblem[] {
  const { subject, distributions } = knowledge;
  const general = new Set([
    ...["ns", "node", "pod", "pods", "workload", "value"],
    ...Object.keys(subject.roles).flatMap((role) => ROLE_FORMS.map((form) => role + form)),
    ...subject.values.flatMap(({ line }) => line.flatMap(({ captures }) => captures)),
    ...[...distributions.values()].flatMap(({ values, find }) => [...Object.keys(values), ...Object.keys(find)]),
  ]);

  function checkPlaceholders(path: FieldPath, text: string, entry: Entry): EntryProblem[] {
    return [...new Set(placeholdersIn(text))].flatMap((name) => {
      const word = `{${name}}`;
      if (PRINTED_AS_WRITTEN.includes(String(path.at(-2))))
        return { path, word, message: `${word} is not filled here; say it in words` };
      const isPhrase = entry.section === "phrases";
      if (!isPhrase && general.has(name)) return [];
      const known = new Set(isPhrase ? listPhraseValues(entry) : [...general, ...listCaptures(entry, knowledge)]);
      const otherwise = "capture it in a signal's pattern, or give it a value in distributions.yaml";
      if (known.has(name)) return [];
      return {
        path,
        word,
        message: `nothing fills ${word}; ${suggest(SHORT_FORMS.get(name) ?? name, known, otherwise)}`,
      };
    });
  }

  function check(path: FieldPath, value: unknown, entry: Entry): EntryProblem[] {
    if (WORDLESS_FIELDS.includes(String(path[0]))) return [];
    if (typeof value === "string")
      return path.some((key) => FILLED_FIELDS.includes(String(key))) ? checkPlaceholders(path, value, entry) : [];
    const inChildren = listChildren(value).flatMap(([key, child]) => check([...path, key], child, entry));
    return isMapping(value) ? [...checkLanguages(path, value, entry), ...inChildren] : inChildren;
  }

  return (entry) => (WORDLESS_SECTIONS.includes(entry.section) ? [] : check([], entry.value, entry));
}

function checkLanguages(path: FieldPath, text: Record<string, unknown>, { section, source }: Entry): EntryProblem[] {
  const missing = (["en", "zh"] as const).filter((language) => !(language in text));
  const [lacking] = missing;
  if (!lacking) return [];
  if (missing.length === 2) {
    const needsWords =
      "asks" in text ||
      (path.length === 0 ? /^(phrases|states|notes)$/.test(section) : NEEDS_WORDS.includes(path.join()));
    return needsWords ? [{ path, message: "the text is missing; add `en` and `zh`" }] : [];
  }
  // An overlay may be for a forum with one language. A reader of the missing language gets the text in the other.
  const severity = source.folderIndex > 0 ? "warning" : "error";
  return [{ path, severity, message: `the ${LANGUAGES[lacking]} text is missing; add \`${lacking}\`` }];
}

/** The program gives each phrase its values, so a replacement may use only those that the bundled phrase uses. */
function listPhraseValues({ value, replaces }: Entry): string[] {
  return replaces ? listPhraseValues(replaces) : ["subject", ...placeholdersIn(JSON.stringify(value))];
}

/** The names captured by the signals that an entry can be filled from. */
function listCaptures(entry: Entry, knowledge: WrittenKnowledge): string[] {
  const ownSignals = ownSignalsOf(entry, knowledge);
  const reached = new Set<Signal | undefined>();
  const reach = (name: string): unknown =>
    reached.add(Object.hasOwn(ownSignals, name) ? ownSignals[name] : knowledge.signals.get(name));
  if (/^(causes|states|notes)$/.test(entry.section)) {
    for (const { kind, name } of listReferences(entry, knowledge)) if (kind === "signal") reach(name);
    for (const name of Object.keys(ownSignals)) reach(name);
  } else {
    // Shared steps and requests are filled from whichever cause uses them.
    for (const signal of listSignals(knowledge)) reached.add(signal);
  }
  const captures: string[] = [];
  for (const signal of reached) {
    if (signal && "any" in signal) for (const term of signal.any.flat()) reach(term.signal);
    const patterns = signal && "line" in signal ? signal.line : signal && "row" in signal ? (signal.name ?? []) : [];
    captures.push(...patterns.flatMap((pattern) => pattern.captures));
  }
  return captures;
}
