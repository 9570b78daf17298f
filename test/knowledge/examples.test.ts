import { describe, expect, it } from "vitest";
import { analyze } from "../../bot/analyze.ts";
import { knowledge } from "../support/knowledge.ts";

describe.each([...knowledge.causes])("%s", (id, { examples }) => {
  it("has two examples that it wins, and a near miss", () => {
    expect(examples.filter(({ is }) => is === "confirmed" || is === "likely").length).toBeGreaterThanOrEqual(2);
    expect(examples.map(({ is }) => is)).toContain("none");
  });

  it.each(examples.map((example, at) => ({ ...example, at })))("is $is on example $at", ({ is, post }) => {
    const { findings } = analyze(post, knowledge);
    expect(findings.find((finding) => finding.id === id)?.confidence ?? "none").toBe(is);
    if (is === "confirmed" || is === "likely") expect(findings[0]?.id).toBe(id);
  });
});
