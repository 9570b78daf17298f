import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { causeOf, HEALTHY, loadScenario, scenarioNames, selectNames } from "../../lab/play/index.ts";

const entry = (cause) => readFileSync(`knowledge/causes/${cause}.yaml`, "utf8");
const causes = readdirSync("knowledge/causes").map((file) => file.replace(".yaml", ""));
const names = scenarioNames();

describe("the lab's scenarios", () => {
  it("are each named after a cause", () => {
    expect(names.filter((name) => ![...causes, HEALTHY].includes(causeOf(name)))).toEqual([]);
  });

  it("cover every cause, but for those that say why the lab cannot inject them", () => {
    const covered = new Set(names.map(causeOf));
    expect(causes.filter((cause) => covered.has(cause) === /^lab: /m.test(entry(cause)))).toEqual([]);
  });

  it("include a control whose break still fits its cause's fix", async () => {
    const controls = (await Promise.all(names.map(loadScenario))).filter((scenario) => scenario.breakFix);
    expect(controls).not.toEqual([]);
    for (const { cause, breakFix } of controls) expect(entry(cause)).toContain(breakFix.replace);
  });
});

describe("choosing scenarios", () => {
  const all = ["disk-full", "disk-full.master", "disk-fuller"];

  it("takes all, a cause with its variants, or one variant", () => {
    expect(selectNames(all, [])).toEqual(all);
    expect(selectNames(all, ["disk-full"])).toEqual(["disk-full", "disk-full.master"]);
    expect(selectNames(all, ["disk-full.master"])).toEqual(["disk-full.master"]);
    expect(selectNames(all, ["disk-full.ts"])).toEqual(["disk-full"]);
  });

  it("refuses a name that selects nothing", () => {
    expect(() => selectNames(all, ["disk-full", "disk"])).toThrow("No scenario for disk.");
  });
});
