import { type Problem, suggest } from "../check/problems.ts";
import { validate } from "../check/validate.ts";
import { type Knowledge, sections } from "../format/knowledge.ts";
import type { Classifier } from "../statements/classify.ts";
import { vocabularyOf } from "../statements/features.ts";
import { type Examples, NEUTRAL } from "../statements/train.ts";
import { type Entry, locate } from "./entries.ts";
import { trainOrReuse } from "./weights.ts";

/** A classifier for each set, from its examples in every file and folder. */
export function trainStatements(
  sets: readonly Entry[],
  knowledge: Pick<Knowledge, "subject" | "synonyms">,
  problems: Problem[],
): Map<string, Classifier> {
  const classifiers = new Map<string, Classifier>();
  for (const set of sets) {
    const examples = collectExamples(set, problems);
    if (Object.keys(examples).filter((label) => label !== NEUTRAL).length < 2) {
      problems.push(locate(set, { path: [], message: "a set needs examples of at least two labels; check its name" }));
      continue;
    }
    classifiers.set(set.id, trainOrReuse(examples, vocabularyOf(knowledge, set.id)));
  }
  return classifiers;
}

function collectExamples(entry: Entry, problems: Problem[]): Examples {
  const examples = entry.replaces ? { ...collectExamples(entry.replaces, problems) } : {};
  const known = Object.keys(examples);
  const { data = {}, problems: invalid } = validate(sections.statements, entry.value);
  problems.push(...invalid.map((problem) => locate(entry, problem)));
  for (const [label, texts] of Object.entries(data as Examples)) {
    // The program acts only on the base's labels, so a new label in an overlay is a typo.
    if (entry.source.folderIndex > 0 && known.length > 0 && ![...known, NEUTRAL].includes(label))
      problems.push(locate(entry, { path: [label], message: `unknown label "${label}"; ${suggest(label, known)}` }));
    else examples[label] = [...new Set([...(examples[label] ?? []), ...texts])];
  }
  return examples;
}
