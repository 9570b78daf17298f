import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import type { Classifier } from "../statements/classify.ts";
import type { Vocabulary } from "../statements/features.ts";
import { type Examples, train } from "../statements/train.ts";

// Training takes seconds, so each classifier is saved in a file, named by a hash of all that it was trained on.

/** Filled by the build, with the classifiers of the bundled knowledge. */
export const BUNDLED_WEIGHTS_DIR = fileURLToPath(import.meta.resolve("#dist/weights"));

const TRAINER_DIR = fileURLToPath(new URL("../statements", import.meta.url));
const MAX_CACHE_AGE_MS = 30 * 24 * 3_600_000;

export function trainOrReuse(examples: Examples, vocabulary: Vocabulary): Classifier {
  const trainedOn = hashInput(examples, vocabulary);
  const cacheDir = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "podmedic", "weights");
  const saved = readWeights(BUNDLED_WEIGHTS_DIR, trainedOn) ?? readWeights(cacheDir, trainedOn);
  if (saved) return saved;

  const classifier = { ...train(examples, vocabulary), trainedOn };
  try {
    saveWeights(cacheDir, classifier);
    removeOldFiles(cacheDir);
  } catch {
    // A read-only home folder only makes the next start slower.
  }
  return classifier;
}

export function saveWeights(dir: string, classifier: Classifier): void {
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, `${classifier.trainedOn}.bin`), serialize(classifier));
}

function readWeights(dir: string, trainedOn: string): Classifier | null {
  try {
    return deserialize(readFileSync(join(dir, `${trainedOn}.bin`)));
  } catch {
    // The file is missing, half written or from a newer Node. Training gives the same result.
    return null;
  }
}

/** The trainer's own code counts too, so that an upgrade never uses weights that it would read differently. */
function hashInput(examples: Examples, { subject, synonyms }: Vocabulary): string {
  const hash = createHash("sha256").update(JSON.stringify([examples, subject.roles, synonyms]));
  for (const name of readdirSync(TRAINER_DIR).sort()) hash.update(readFileSync(join(TRAINER_DIR, name)));
  return hash.digest("hex");
}

/** Every edit of an example leaves a file behind. One that was still in use is simply trained again. */
function removeOldFiles(dir: string): void {
  for (const name of readdirSync(dir)) {
    const file = join(dir, name);
    if (Date.now() - statSync(file).mtimeMs > MAX_CACHE_AGE_MS) rmSync(file);
  }
}
