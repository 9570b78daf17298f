import { readdirSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { trainOrReuse } from "../../../bot/knowledge/load/weights.ts";
import { train } from "../../../bot/knowledge/statements/train.ts";
import { folderWith } from "../../support/folders.ts";

vi.mock("../../../bot/knowledge/statements/train.ts", { spy: true });

const examples = { sun: ["it is hot", "hot and dry"], rain: ["it is wet", "wet and cold"] };
const moreExamples = { ...examples, sun: [...examples.sun, "dry again"] };
const vocabulary = { subject: { roles: { sky: { watched: true, words: ["sky"] } } }, synonyms: {} };

let home = "";
const listSaved = () => {
  const dir = join(home, "podmedic", "weights");
  return readdirSync(dir).map((name) => join(dir, name));
};

beforeEach(async () => {
  home = await folderWith({ "a-file": "" });
  vi.stubEnv("XDG_CACHE_HOME", home);
  train.mockClear();
});

test("trains once for the same examples", () => {
  expect(trainOrReuse(examples, vocabulary)).toEqual(trainOrReuse(examples, vocabulary));
  expect(train).toHaveBeenCalledTimes(1);
});

test.each([
  ["an example", moreExamples, vocabulary],
  ["a synonym", examples, { ...vocabulary, synonyms: { warm: ["hot", "dry"] } }],
  ["a role's word", examples, { ...vocabulary, subject: { roles: { sky: { watched: true, words: ["it"] } } } }],
])("trains again when %s changes", (_, changedExamples, changedVocabulary) => {
  const first = trainOrReuse(examples, vocabulary);
  expect(trainOrReuse(changedExamples, changedVocabulary).weights).not.toEqual(first.weights);
});

test("trains again when the saved file is cut short", () => {
  const first = trainOrReuse(examples, vocabulary);
  truncateSync(listSaved()[0], 200);
  expect(trainOrReuse(examples, vocabulary)).toEqual(first);
});

test("works when nothing can be saved", () => {
  vi.stubEnv("XDG_CACHE_HOME", join(home, "a-file"));
  expect(trainOrReuse(examples, vocabulary).labels).toEqual(["sun", "rain"]);
});

test("removes old files when it saves a new one", () => {
  trainOrReuse(examples, vocabulary);
  const [old] = listSaved();
  utimesSync(old, 0, 0);
  trainOrReuse(moreExamples, vocabulary);
  expect(listSaved()).toEqual([expect.not.stringContaining(old)]);
});
