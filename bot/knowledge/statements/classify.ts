import { type Lookups, listFeatures } from "./features.ts";

/** Multinomial logistic regression, trained on one set of statements. */
export interface Classifier {
  labels: string[];
  lookups: Lookups;
  /** Sorted hashes. */
  features: Int32Array;
  /** A row for each feature, and a column for each label. */
  weights: Float32Array;
  /** A hash of all that it was trained on, which names its saved weights. */
  trainedOn?: string;
}

/** The probability of each label of a set, for a person's own words. Empty when the knowledge has no such set. */
export function classify(
  text: string,
  knowledge: { statements: ReadonlyMap<string, Classifier> },
  set: string,
): Record<string, number> {
  const classifier = knowledge.statements.get(set);
  if (!classifier) return {};
  const features = listFeatures(text, classifier.lookups);
  const probabilities = predict(findRows(features, classifier.features), classifier);
  return Object.fromEntries(classifier.labels.map((label, at) => [label, probabilities[at] ?? 0]));
}

/** The places of the known features among all, by binary search. */
export function findRows(wanted: Iterable<number>, features: Int32Array): number[] {
  const rows: number[] = [];
  for (const feature of wanted) {
    let low = 0;
    let high = features.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((features[middle] as number) < feature) low = middle + 1;
      else high = middle;
    }
    if (features[low] === feature) rows.push(low);
  }
  return rows;
}

export function predict(rows: readonly number[], { labels, weights }: Classifier): number[] {
  const scale = scaleFor(rows);
  const scores = labels.map((_, label) => {
    let sum = 0;
    for (const row of rows) sum += weights[row * labels.length + label] as number;
    return sum * scale;
  });
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** Keeps a long text from being certain by its length alone. */
export function scaleFor(rows: readonly number[]): number {
  return 1 / Math.sqrt(rows.length + 1);
}
