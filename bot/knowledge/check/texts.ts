import type { WrittenKnowledge } from "../format/knowledge.ts";
import { placeholdersIn } from "../format/pattern.ts";
import type { Signal } from "../format/signal.ts";
import { listSignals } from "../format/terms.ts";
import { type Entry, isMapping } from "../load/entries.ts";
import { type EntryProblem, type FieldPath, suggest } from "./problems.ts";
import { listReferences, ownSignalsOf } from "./references.ts";

type Visit = (path: FieldPath, value: unknown) => void;

const LANGUAGES = { en: "English", zh: "Chinese" };
const WORDLESS_SECTIONS = ["signals", "subject", "versions", "templates", "synonyms"];
/** These are also printed where no post is at hand to fill them from. */
const PRINTED_AS_WRITTEN = ["title", "shows", "at_stake", "outline"];
const ROLE_FORMS = ["", "_pods", "_any", "_workload", "_pattern"];
const NEEDS_WORDS = [...PRINTED_AS_WRITTEN, "why"];

/** Returns a check for missing translations, and for placeholders that nothing fills. */
export function createTextCheck(knowledge: WrittenKnowledge): (entry: Entry) => EntryProblem[] {
  const { subject, distributions } = knowledge;
  const general = new Set([
    ...["ns", "node", "pod", "pods", "workload"],
    ...Object.keys(subject.roles).flatMap((role) => ROLE_FORMS.map((form) => role + form)),
    ...subject.values.flatMap(({ line }) => line.flatMap(({ captures }) => captures)),
    ...[...distributions.values()].flatMap(({ values, find }) => [...Object.keys(values), ...Object.keys(find)]),
  ]);

  return (entry) => {
    const flaws: EntryProblem[] = [];
    if (WORDLESS_SECTIONS.includes(entry.section)) return flaws;
    const isPhrase = entry.section === "phrases";
    walk([], entry.value, (path, value) => {
      if (isMapping(value)) flaws.push(...checkLanguages(path, value, entry));
      if (typeof value !== "string" || !path.some((key) => /^(en|zh|run|find|values)$/.test(String(key)))) return;
      for (const name of new Set(placeholdersIn(value))) {
        const flaw = (message: string): number => flaws.push({ path, word: `{${name}}`, message });
        if (PRINTED_AS_WRITTEN.includes(String(path[0]))) flaw(`{${name}} is not filled here; say it in words`);
        else if (isPhrase || !general.has(name)) {
          const known = isPhrase ? listPhraseValues(entry) : [...general, ...listCaptures(entry, knowledge)];
          const otherwise = "capture it in a signal's pattern, or give it a value in distributions.yaml";
          if (!known.includes(name)) flaw(`nothing fills {${name}}; ${suggest(name, new Set(known), otherwise)}`);
        }
      }
    });
    return flaws;
  };
}

function walk(path: FieldPath, value: unknown, visit: Visit): void {
  visit(path, value);
  if (typeof value !== "object" || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    const isSkipped = path.length === 0 && (key === "examples" || key === "signals");
    if (!isSkipped) walk([...path, Array.isArray(value) ? Number(key) : key], child, visit);
  }
}

function checkLanguages(path: FieldPath, text: Record<string, unknown>, { section, source }: Entry): EntryProblem[] {
  const [lacking, both] = (["en", "zh"] as const).filter((language) => !(language in text));
  if (!lacking) return [];
  if (both) {
    const needsWords = path.length === 0 ? /^(phrases|states|notes)$/.test(section) : NEEDS_WORDS.includes(path.join());
    return needsWords ? [{ path, message: "the text is missing; add `en` and `zh`" }] : [];
  }
  // A forum may serve one language only, and its readers then get the other.
  const severity = source.layer > 0 ? "warning" : "error";
  return [{ path, severity, message: `the ${LANGUAGES[lacking]} text is missing; add \`${lacking}\`` }];
}

/** The program fills a phrase, so the bundled one shows which values it is given. */
function listPhraseValues({ value, replaces }: Entry): string[] {
  return replaces ? listPhraseValues(replaces) : ["subject", ...placeholdersIn(JSON.stringify(value))];
}

/** The names captured by the signals that an entry can be filled from. */
function listCaptures(entry: Entry, knowledge: WrittenKnowledge): string[] {
  const scope = ownSignalsOf(entry, knowledge);
  const reached = new Set<Signal | undefined>();
  const reach = (name: string): unknown =>
    reached.add(Object.hasOwn(scope, name) ? scope[name] : knowledge.signals.get(name));
  if (/^(causes|states|notes)$/.test(entry.section)) {
    for (const { kind, name } of listReferences(entry, knowledge)) if (kind === "signal") reach(name);
    for (const name of Object.keys(scope)) reach(name);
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
