import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { isAside, readReports, readStatements } from "../../../bot/converse/assess/statements.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { DENIED_LOG, HEALTHY } from "../../support/output.ts";

const says = (text) => [...readStatements([read(text, knowledge)], knowledge)].join() || "other";

test("reads nine in ten statements that are not among its examples", () => {
  const unseen = load(readFileSync(new URL("unseen-statements.yaml", import.meta.url), "utf8"));
  const results = Object.entries(unseen).flatMap(([label, texts]) => texts.map((text) => says(text) === label));
  expect(results.filter(Boolean).length / results.length).toBeGreaterThan(0.9);
});

test.each([
  [`That worked, thanks.\n${HEALTHY}`, "solved"],
  [`That worked, thanks.\n${DENIED_LOG}`, "moved-on"],
  ["That worked?", "other"],
  ['[quote="other"]\nThat worked, thanks.\n[/quote]', "other"],
])("takes %j as %s", (text, label) => {
  expect(says(text)).toBe(label);
});

test("finds the evidence that words describe", () => {
  expect(readReports(read("We have a single node, and the PVC is Pending.", knowledge), knowledge)).toEqual([
    "nodes",
    "pvc",
  ]);
});

test.each([
  ["Moved to the Helm category.", true],
  ["已移到存储版块", true],
  ["Please show me the events of that pod.", false],
  [`Moved to the Helm category.\n${HEALTHY}`, false],
])("whether the staff post %j is an aside: %s", (text, expected) => {
  expect(isAside(read(text, knowledge), knowledge)).toBe(expected);
});
