import { type Classifier, findRows, predict, scaleFor } from "./classify.ts";
import { listFeatures, toLookups, type Vocabulary } from "./features.ts";

/** Example texts by label. */
export type Examples = Readonly<Record<string, readonly string[]>>;

/** The label of text that says nothing either way, such as a greeting or a description of the cluster. */
export const NEUTRAL = "neutral";

const ROUNDS = 12;
const LEARNING_RATE = 0.7;
/** The share of an example's features that each round hides, so that no one word comes to decide it. */
const DROPOUT = 0.3;
const MAX_NEUTRAL_PER_EXAMPLE = 4;

/** The same examples always give the same classifier. */
export function train({ [NEUTRAL]: neutral = [], ...labelled }: Examples, vocabulary: Vocabulary): Classifier {
  const labels = Object.keys(labelled);
  const lookups = toLookups(vocabulary);
  const read = (texts: readonly string[]): Set<number>[] => texts.map((text) => listFeatures(text, lookups));
  const [byLabel, padding] = [Object.values(labelled).map(read), read(neutral)];
  const features = listRepeated([...byLabel.flat(), ...padding]);
  const examples = byLabel.flatMap((texts, label) => texts.map((text) => ({ label, rows: findRows(text, features) })));
  const paddingRows = padding.map((text) => findRows(text, features));

  const classifier = { labels, lookups, features, weights: new Float32Array(features.length * labels.length) };
  const random = createRandom();
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  // Much quicker than a Set for each step.
  const lastStep = new Int32Array(features.length).fill(-1);
  const isFirstIn =
    (step: number) =>
    (row: number): boolean => {
      const isFirst = lastStep[row] !== step;
      lastStep[row] = step;
      return isFirst;
    };
  // Many labels take longer to tell apart.
  const steps = Math.round(ROUNDS * examples.length * Math.sqrt(labels.length / 2));
  for (let step = 0; step < steps; step++) {
    // Each round takes every example once, so that the result depends little on the dice.
    if (step % examples.length === 0) shuffle(examples, random);
    const { label, rows } = examples[step % examples.length] as (typeof examples)[number];
    const seen = rows.filter(() => random() >= DROPOUT);
    // Real posts wrap their point in other text, so half the time the example is wrapped too.
    for (let left = (2 * random() - 1) * MAX_NEUTRAL_PER_EXAMPLE; left > 0; left--)
      seen.push(...(pick(paddingRows) ?? []));
    learn(seen.filter(isFirstIn(step)), label, LEARNING_RATE * (1 - step / steps), classifier);
  }
  return classifier;
}

/** One step of gradient descent. */
function learn(rows: readonly number[], label: number, rate: number, classifier: Classifier): void {
  const { labels, weights } = classifier;
  for (const [column, probability] of predict(rows, classifier).entries()) {
    const change = rate * (Number(column === label) - probability) * scaleFor(rows);
    for (const row of rows) (weights[row * labels.length + column] as number) += change;
  }
}

/** A feature that only one example has teaches nothing about other texts. */
function listRepeated(texts: readonly Set<number>[]): Int32Array {
  const [seen, repeated] = [new Set<number>(), new Set<number>()];
  for (const text of texts) for (const feature of text) (seen.has(feature) ? repeated : seen).add(feature);
  return Int32Array.from(repeated).sort();
}

function shuffle<Item>(items: Item[], random: () => number): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other] as Item, items[last] as Item];
  }
}

/** The Park-Miller generator, with a fixed seed. */
function createRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
