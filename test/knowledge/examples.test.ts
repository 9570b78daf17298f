import { describe, expect, it } from "vitest";
import { checkExampleKinds, runExamples } from "../../bot/workbench/examples.ts";
import { knowledge } from "../support/knowledge.ts";

describe.each([...knowledge.causes])("%s", (id, cause) => {
  it("has two examples that it wins, and a near miss", () => {
    expect(checkExampleKinds(cause)).toEqual([]);
    expect(cause.examples.filter(({ is }) => is === "confirmed" || is === "likely").length).toBeGreaterThanOrEqual(2);
  });

  it("gets each example right", () => {
    expect(runExamples(id, knowledge)).toEqual([]);
  });
});
