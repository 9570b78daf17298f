import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { BUNDLED_KNOWLEDGE_DIR as BASE, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { describeProblem, inspectKnowledge, isError, loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { onlyKeepsOrder, read } from "../../../bot/read/index.ts";
import { checkKnowledge } from "../../../bot/workbench/index.ts";
import { folderWith, gremlins } from "../../support/folders.ts";
import { knowledge as bundled } from "../../support/knowledge.ts";

const words = { en: "Some words", zh: "一些文字" };
const AOF_POST = "1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file";

const overlay = async (files) => loadKnowledge([BASE, await folderWith(files)]);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

// Each fixture holds every YAML file of a release's knowledge folder, by its path. They must never be regenerated.
describe.each([
  ["dd79b2c", "knowledge.json.gz"],
  ["68027bf", "knowledge-68027bf.json.gz"],
])("the knowledge of %s", (release, fixture) => {
  const files = JSON.parse(gunzipSync(readFileSync(new URL(`../../fixtures/released/${fixture}`, import.meta.url))));
  const filesOf = (section) => Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith(section)));
  const entriesOf = (section) => Object.assign({}, ...Object.values(filesOf(section)).map((text) => load(text)));
  const idsOf = (section) => Object.keys(entriesOf(section));
  const causeFiles = mapValues(filesOf("causes"), (text) => load(text));
  const idOf = (path) => /^causes\/(.*)\.yaml$/.exec(path)[1];
  const causeIds = Object.keys(causeFiles).map(idOf);

  it("passes the check as a whole base, and still answers", async () => {
    const base = await folderWith(files);
    expect(checkKnowledge([base]).problems.filter(isError).map(describeProblem)).toEqual([]);
    const knowledge = loadKnowledge([base]);
    expect([...knowledge.causes.keys()].sort()).toEqual(causeIds.toSorted());
    expect(analyze("redis 一直重启", knowledge).verdict).toBe("needs-evidence");
    const followUps = ["已解决", "still failing"].map((post) => read(post, knowledge, { isFollowUp: true }).statement);
    expect(followUps).toMatchObject([
      { says: "solved", isUnmistakable: true },
      { says: "still-failing", isUnmistakable: true },
    ]);
    for (const [id, { examples }] of knowledge.causes)
      expect(analyze(examples.find(({ is }) => is !== "none").post, knowledge).reply, id).toContain("**");
  });

  it.each([
    ["its causes and phrases", { ...filesOf("causes"), ...filesOf("phrases") }],
    ["its signals, steps and evidence", { ...filesOf("signals"), ...filesOf("steps"), ...filesOf("evidence") }],
    ["every file", files],
  ])("answers with %s laid over today's base", async (_, own) => {
    const { findings } = analyze(AOF_POST, await overlay(own));
    expect(findings[0]).toMatchObject({ id: "aof-corrupt", confidence: "confirmed" });
  });

  it("keeps the text of every step, and says what each does", async () => {
    const { causes, steps } = await overlay(files);
    const textsOf = (list) => list.flatMap((step) => step.en?.trim() ?? []);
    for (const [path, { fix }] of Object.entries(causeFiles))
      expect(textsOf(causes.get(idOf(path)).fix), path).toEqual(expect.arrayContaining(textsOf(fix)));
    const all = [...steps.values(), ...[...causes.values()].flatMap(({ fix, check }) => [fix, check])].flat();
    expect(all.filter((step) => !("use" in step) && (!step.does || "destroys" in step))).toEqual([]);
  });

  it("has no shared id that an overlay can no longer name", async () => {
    const naming = gremlins({
      possible: idsOf("signals"),
      signals: { ...gremlins().signals, kind: { distribution: idsOf("distributions") } },
      explains: causeIds,
      ask: idsOf("evidence"),
      fix: idsOf("steps").map((use) => ({ use })),
    });
    expect((await overlay({ "causes/gremlins.yaml": naming })).causes.get("gremlins").explains).toEqual(causeIds);
  });

  it("has no entry that an overlay can no longer extend, and no signal of a cause that it can no longer name", async () => {
    const extendAll = (section) => mapValues(entriesOf(section), () => ({ extends: true }));
    // `extends` came with 68027bf, so no overlay could name the signals that a cause had only before.
    const listOwn = (signals) => (release === "dd79b2c" ? [] : Object.keys(signals));
    const laid = await overlay({
      ...mapValues(causeFiles, ({ signals = {} }) => ({ extends: true, never: listOwn(signals) })),
      "signals.yaml": extendAll("signals"),
      "evidence.yaml": extendAll("evidence"),
      "distributions.yaml": extendAll("distributions"),
    });
    expect([...laid.causes.keys()]).toEqual([...bundled.causes.keys()]);
  });

  it("may have each of its shared steps replaced", async () => {
    const laid = await overlay({ "steps.yaml": mapValues(entriesOf("steps"), () => [words]) });
    expect(laid.steps.get("ready")).toMatchObject([words]);
  });
});

describe("an overlay for the conversation's classifiers", () => {
  const files = {
    "statements/ours.yaml": {
      "follow-up": {
        solved: ["We have closed the ticket.", "搞掂晒，收工！"],
        "moved-on": ["New day, new gremlin (really)."],
        other: ["It works now."],
        neutral: ["Howdy."],
      },
      staff: { aside: ["Filed under cabbages. Carry on!"] },
      evidence: { nodes: ["It is a lonely box."], other: ["It is a box."] },
    },
    "synonyms/ours.yaml": { "follow-up": { extends: true, trouble: ["borked"] } },
    "signals/ours.yaml": { "our-thanks": { classified: "follow-up", as: "solved", at_least: 0.5 } },
  };

  it("opens with warnings only, and its examples still mean what they did", async () => {
    const dirs = [BASE, await folderWith(files)];
    const { knowledge, problems } = inspectKnowledge(takeSnapshot(dirs));
    expect(problems.map(({ severity }) => severity)).toEqual(Array(5).fill("warning"));

    const readReply = (post) => read(post, knowledge, { isFollowUp: true });
    const posts = [
      "Thanks, we have closed the ticket",
      "搞掂晒 收工",
      "new day, new gremlin (really)",
      "It works now!",
    ];
    expect([...posts, "We have closed the ticket?"].map((post) => readReply(post).statement)).toMatchObject([
      { says: "solved", isUnmistakable: true },
      { says: "solved", isUnmistakable: true },
      { says: "progress", isUnmistakable: true },
      { says: "other", isUnmistakable: false },
      { isUnmistakable: false },
    ]);
    expect(readReply("Well, it is a lonely box").statement.describes).toEqual(["nodes"]);
    expect(onlyKeepsOrder(readReply("Filed under cabbages. Carry on!"), knowledge)).toBe(true);
  });
});
