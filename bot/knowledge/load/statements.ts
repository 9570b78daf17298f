import { createHash } from "node:crypto";
import { type Problem, suggest } from "../check/problems.ts";
import { validate } from "../check/validate.ts";
import { type Knowledge, sections } from "../format/knowledge.ts";
import type { Classifier } from "../statements/classify.ts";
import { vocabularyOf } from "../statements/features.ts";
import { type Examples, NEUTRAL, train } from "../statements/train.ts";
import { type Entry, locate } from "./entries.ts";
import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "./files.ts";
import { PRECOMPILED_FILE, readPrecompiled } from "./precompiled.ts";

/** Each set's last classifier, at first the build's. Training is slow, so only a set that changed is trained again. */
let trained: Map<string, Classifier> | undefined;

/** A classifier for each set, from its examples in every file and folder. */
export function trainStatements(
  sets: readonly Entry[],
  knowledge: Pick<Knowledge, "subject" | "synonyms">,
  problems: Problem[],
): Map<string, Classifier> {
  const classifiers = new Map<string, Classifier>();
  trained ??= new Map(readPrecompiled(takeSnapshot([BUNDLED_KNOWLEDGE_DIR]), [PRECOMPILED_FILE])?.statements);
  for (const set of sets) {
    const examples = collectExamples(set, problems);
    if (Object.keys(examples).filter((label) => label !== NEUTRAL).length < 2) {
      problems.push(locate(set, { path: [], message: "a set needs examples of at least two labels; check its name" }));
      continue;
    }
    const vocabulary = vocabularyOf(knowledge, set.id);
    const input = JSON.stringify([examples, vocabulary.subject.roles, vocabulary.synonyms]);
    const trainedOn = createHash("sha256").update(input).digest("hex");
    const last = trained.get(set.id);
    const classifier = last?.trainedOn === trainedOn ? last : { ...train(examples, vocabulary), trainedOn };
    trained.set(set.id, classifier);
    classifiers.set(set.id, classifier);
  }
  return classifiers;
}

function collectExamples(entry: Entry, problems: Problem[]): Examples {
  const examples = entry.replaces ? { ...collectExamples(entry.replaces, problems) } : {};
  const known = Object.keys(examples);
  const { data = {}, found } = validate(sections.statements, entry.value);
  problems.push(...found.map((problem) => locate(entry, problem)));
  for (const [label, texts] of Object.entries(data as Examples)) {
    // The program acts only on the base's labels, so another one in a forum's own folder is a typo.
    if (entry.source.layer > 0 && known.length > 0 && ![...known, NEUTRAL].includes(label))
      problems.push(locate(entry, { path: [label], message: `unknown label "${label}"; ${suggest(label, known)}` }));
    else examples[label] = [...new Set([...(examples[label] ?? []), ...texts])];
  }
  return examples;
}
