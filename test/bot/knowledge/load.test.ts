import { cpSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { dump } from "js-yaml";
import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { BUNDLED_KNOWLEDGE_DIR as BASE, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { describeProblem, inspectKnowledge, loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { folderWith, GREMLIN_POST, gremlins, writeFiles } from "../../support/folders.ts";
import { knowledge } from "../../support/knowledge.ts";

function listProblems(dirs) {
  const { problems } = inspectKnowledge(takeSnapshot(dirs));
  return problems.map((problem) => describeProblem({ ...problem, file: relative(dirs.at(-1), problem.file) }));
}
const problemsOf = async (files) => listProblems([BASE, await folderWith(files)]);

async function copyBase(files = {}) {
  const folder = await folderWith({});
  cpSync(BASE, folder, { recursive: true });
  return writeFiles(folder, files);
}

const SOUND = `title: { en: a, zh: 甲 }
why: { en: b, zh: 乙 }
check: { use: ready }
fix: [{ en: c, zh: 丙 }]
`;

describe("a list of words", () => {
  it("gains an overlay's phrases, and keeps the base's", async () => {
    const folder = await folderWith({ "words/ours.yaml": "symptom: [went pear-shaped]" });
    const extended = loadKnowledge([BASE, folder]);
    const verdicts = (using) => ["Redis went pear-shaped", "Redis is down"].map((post) => analyze(post, using).verdict);
    expect(verdicts(knowledge)).toEqual(["unrelated", "needs-evidence"]);
    expect(verdicts(extended)).toEqual(["needs-evidence", "needs-evidence"]);
  });

  it("may use no list that does not exist, nor itself", async () => {
    expect(await problemsOf({ "words/ours.yaml": 'a: ["{sympton}"]\nb: ["very {b}"]' })).toEqual([
      expect.stringMatching(/no list called "sympton"; did you mean "symptom"/),
      expect.stringMatching(/this list uses itself/),
    ]);
  });
});

describe("a flawed cause", () => {
  it.each([
    ["layer: a: b", /:5: error: bad YAML .*needs quotes/],
    ["layer:\u00a0process\nsymptom: true", /bad YAML .*line 5 has a non-breaking or full-width space/],
    ["why: again", /:5: error: bad YAML .*keep one of the two keys/],
    ["---\nlayer: node", /:5: error: a file holds one document/],
    ["confirmd: []", /:5: error: confirmd: unknown key "confirmd"; did you mean "confirmed"\?/],
    ["signals:\n  a:\n    lines: x", /:7: error: signals.a.lines: .*did you mean "line"\?/],
    ["signals:\n  a: { rwo: pods, status: Pending }", /:6: .*did you mean "row"\?/],
    ["signals:\n  a: { row: pod }", /:6: .*"pod" is not allowed; did you mean "pods"\?/],
    ["signals:\n  a:\n    line:\n      - x\n      - Error: y", /:9: .*line\[1\]: .*put it in quotes/],
    ["signals:\n  a:\n    regex: (?=x)y", /:7: .*RE2 refuses this .*\(\?=/],
    ["signals:\n  a: { line: '*' }", /:6: .*matches every line/],
    ["signals:\n  a: { line: x, of: servr }", /:6: .*no role called "servr"; did you mean "server"\?/],
    ["signals:\n  a: { classified: failure, as: failng }", /:6: .*did you mean "failure: failing"\?/],
    ["signals:\n  a: { any: a }", /:6: .*defined by itself \(a > a\)/],
    ["likely:\n  - chart\n  - chart and chartt", /:7: .*no signal called "chartt"; did you mean "chart"\?/],
    ["likely: chart or helm", /:5: .*joined by `and`/],
    ["explains: [disk-ful]", /:5: .*no cause called "disk-ful"; did you mean "disk-full"\?/],
    ["ask: zzzzzz", /:5: .*no evidence called "zzzzzz"; use an id from `evidence`/],
    ["against:\n  - { if: chart, en: '{nss}', zh: 丁 }", /:6: .*nothing fills \{nss\}; did you mean "ns"\?/],
    ["against:\n  - { if: chart, en: '{namespace}', zh: 丁 }", /nothing fills \{namespace\}; did you mean "ns"\?/],
    ["against:\n  - { if: chart, en: d }", /:6: warning: against\[0\]: the Chinese text is missing; add `zh`/],
    ["disabled: yes", /:5: error: disabled: write true or false/],
  ])("%j is one problem, with its line and remedy", async (addition, expected) => {
    expect(await problemsOf({ "causes/x.yaml": `${SOUND}${addition}\n` })).toEqual([expect.stringMatching(expected)]);
  });

  it("has all its problems reported in one run, beside those of other files", async () => {
    const problems = await problemsOf({
      "causes/x.yaml": `${SOUND}layr: node\nsignals:\n  a: { regex: "(?=" }\nconfirmed: [a, a or b, nope]\n`,
      "causes/y.yaml": "title: [",
      "causes/z.yaml": `${SOUND}explains: [x, y, nowhere]\n`,
    });
    expect(problems.map((problem) => /^\S+ error: \S+/.exec(problem)[0])).toEqual([
      "causes/x.yaml:5: error: layr:",
      "causes/x.yaml:7: error: signals.a.regex:",
      "causes/x.yaml:8: error: confirmed[1]:",
      "causes/x.yaml:8: error: confirmed:",
      expect.stringMatching(/^causes\/y.yaml:\d: error: bad/),
      "causes/z.yaml:5: error: explains:",
    ]);
  });

  it("may use a name that its own signal captures, but not in its title", async () => {
    const signals = { eaten: { line: "gremlin {culprit} ate" } };
    const text = { en: "{culprit} did it", zh: "是 {culprit}" };
    expect(await problemsOf({ "causes/x.yaml": gremlins({ signals, why: text }) })).toEqual([]);
    expect(await problemsOf({ "causes/x.yaml": gremlins({ why: text }) })).toHaveLength(2);
    expect((await problemsOf({ "causes/x.yaml": gremlins({ signals, title: text }) }))[0]).toContain("not filled here");
  });

  it("names the circle that it is part of", async () => {
    const [a, b, c] = ["b", "c", "a"].map((explains) => gremlins({ explains }));
    const problems = await problemsOf({ "causes/a.yaml": a, "causes/b.yaml": b, "causes/c.yaml": c });
    expect(problems.map((problem) => /\((.*)\)/.exec(problem)[1])).toEqual([
      "a > b > c > a",
      "b > c > a > b",
      "c > a > b > c",
    ]);
  });
});

describe("a folder", () => {
  const text = dump(gremlins());
  const GB18030 = { 有小妖精捣乱: "d3d0d0a1d1fdbeabb5b7c2d2", 一些文字: "d2bbd0a9cec4d7d6" };
  const toGb18030 = (yaml) =>
    Buffer.concat(
      yaml.split(/(\p{sc=Han}+)/u).map((part, at) => (at % 2 ? Buffer.from(GB18030[part], "hex") : Buffer.from(part))),
    );

  it.each([
    ["a BOM", "x.yaml", `\uFEFF${text}`],
    ["CRLF", "x.yaml", text.replaceAll("\n", "\r\n")],
    [".yml", "x.yml", text],
    [".YAML", "x.YAML", text],
    ["UTF-16 with no mark", "x.yaml", Buffer.from(text, "utf16le")],
    ["big-endian UTF-16", "x.yaml", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["GB18030", "x.yaml", toGb18030(text)],
    ["UTF-16", "x.yaml", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("loads the same with %s", async (_, name, content) => {
    const plain = loadKnowledge([BASE, await folderWith({ "causes/x.yaml": text })]);
    const variant = loadKnowledge([BASE, await folderWith({ [`causes/${name}`]: content })]);
    expect(variant.revision).toBe(plain.revision);
    expect(analyze(GREMLIN_POST, variant).reply).toContain("gremlins are at work");
  });

  it.each([
    [{ "causes/x.yaml": gzipSync(text) }, /a binary file/],
    [{ "causes/x.yaml": text, "causes/x.yml": text }, /"x" is also in .*x\.yaml/],
    [{ "causes/My Cause.yaml": text }, /file name is its id/],
    [{ "cause/x.yaml": text }, /did you mean "causes"\?/],
    [{ "signals.yaml": "- a" }, /write each entry as/],
    [{ "phrases.yaml": { open: { en: "{title}", zh: "坏了" } } }, /nothing fills \{title\}/],
    [
      { "causes/disk-ful.yaml": { disabled: true } },
      /warning: .*no "disk-ful" to switch off; did you mean "disk-full"/,
    ],
  ])("has a problem with %j", async (files, expected) => {
    expect(await problemsOf(files)).toEqual([expect.stringMatching(expected)]);
  });

  it("reports a missing folder, a link that leads nowhere, and a base with no subject", async () => {
    const folder = await folderWith({ "causes/x.yaml": text });
    expect(() => loadKnowledge([join(folder, "absent")])).toThrow(/absent: error: no such file or folder/);
    expect(() => loadKnowledge([folder])).toThrow(/subject.yaml: error: add this file/);
    symlinkSync("nowhere", join(folder, "causes/y.yaml"));
    expect(() => loadKnowledge([BASE, folder])).toThrow(/y.yaml: error: no such file/);
  });

  it("reports bad YAML in a shared file once, not at each use of its ids", async () => {
    const { bytes, file } = takeSnapshot([BASE]).files.find(({ file }) => file.endsWith("checks.yaml"));
    expect(listProblems([await copyBase({ [relative(BASE, file)]: `${bytes}oops: [\n` })])).toEqual([
      expect.stringContaining("bad YAML"),
    ]);
  });

  it("does not report a missing backup when only the file of that step is broken", async () => {
    const fix = [{ use: "our-backup" }, { does: "discard", en: "a", zh: "甲" }];
    expect(await problemsOf({ "causes/x.yaml": gremlins({ fix }), "steps.yaml": "our-backup: [" })).toEqual([
      expect.stringContaining("bad YAML"),
    ]);
  });

  it("has the bundled revision when it is a copy, and another after any edit", async () => {
    const copy = await copyBase();
    expect(loadKnowledge([copy]).revision).toBe(knowledge.revision);
    expect(loadKnowledge([writeFiles(copy, { "causes/x.yaml": text })]).revision).not.toBe(knowledge.revision);
  });
});

describe("an extra folder", () => {
  it("adds, replaces and switches off entries by id, and leaves the rest", async () => {
    const extra = await folderWith({
      "causes/gremlins.yaml": gremlins(),
      "causes/disk-full.yaml": gremlins(),
      // Other causes name this one in `explains`.
      "causes/cluster-dns-failure.yaml": { disabled: true },
      "steps.yaml": { ready: { disabled: true } },
      "distributions.yaml": { argocd: { disabled: true } },
    });
    const laid = loadKnowledge([BASE, extra]);
    const kept = [...knowledge.causes.keys()].filter((id) => id !== "cluster-dns-failure");
    expect([...laid.causes.keys()]).toEqual([...kept, "gremlins"]);
    expect(laid.causes.get("disk-full").title.en).toBe("gremlins are at work");
    expect([laid.steps.has("ready"), laid.distributions.has("argocd")]).toEqual([false, false]);
  });

  it("changes one field of an entry with `extends`, and replaces the whole entry without it", async () => {
    const fields = { why: { zh: "磁盘写满了。" }, fix: [{ en: "Call the storage team.", zh: "联系存储组。" }] };
    const laid = loadKnowledge([BASE, await folderWith({ "causes/disk-full.yaml": { extends: true, ...fields } })]);
    const [before, after] = [knowledge, laid].map(({ causes }) => causes.get("disk-full"));
    expect(after.why).toEqual({ en: before.why.en, zh: "磁盘写满了。" });
    expect(after.fix.map(({ en }) => en)).toEqual(["Call the storage team."]);
    expect([Object.keys(after.signals), after.examples]).toEqual([Object.keys(before.signals), before.examples]);
    expect(await problemsOf({ "causes/disk-full.yaml": { ...fields, likely: "leftovers" } })).toEqual([
      expect.stringMatching(/error: .*replaces the whole cause.*`title`, `check` are missing.*`extends: true`/),
    ]);
  });

  it("puts the base's items where a list of an extension has `...`", async () => {
    const step = { does: "note", en: "Call us.", zh: "联系我们。" };
    const extension = { extends: true, fix: [step, "..."], ask: ["...", "nodes"], never: ["...", "argo"] };
    const laid = loadKnowledge([BASE, await folderWith({ "causes/disk-full.yaml": extension })]);
    const [before, after] = [knowledge, laid].map(({ causes }) => causes.get("disk-full"));
    expect(after.fix).toMatchObject([step, ...before.fix]);
    expect(after.ask).toEqual([...before.ask, "nodes"]);
    expect(after.never).toEqual([...before.never, [{ signal: "argo", negated: false }]]);
  });

  it("reports an item after `...` at its own place", async () => {
    const text = "extends: true\nfix:\n  - ...\n  - use: ready\n  - use: redy\n";
    expect(await problemsOf({ "causes/disk-full.yaml": text })).toEqual([
      expect.stringMatching(/:5: error: fix\[2\]\.use: there is no step called "redy"/),
    ]);
  });

  it("names each shared signal and step that it replaces, and what else uses them", async () => {
    const problems = await problemsOf({
      "signals.yaml": { "data-file-no-space": { line: "ours" }, "disk-pressure": { extends: true } },
      "steps.yaml": { "enlarge-claims": [{ does: "repair", en: "a", zh: "甲" }] },
    });
    expect(problems).toEqual([
      expect.stringMatching(/warning: data-file-no-space: .*replaces the base's signal.*disk-full.*rename/),
      expect.stringMatching(/warning: enlarge-claims: .*replaces the base's step.*disk-full.*rename/),
    ]);
  });

  it("adds a signal to a cause with `extends`, and keeps its others", async () => {
    const { signals, confirmed } = gremlins();
    const laid = loadKnowledge([
      BASE,
      await folderWith({ "causes/disk-full.yaml": { extends: true, signals, confirmed } }),
    ]);
    expect(analyze(GREMLIN_POST, laid).findings[0].id).toBe("disk-full");
  });

  it.each([
    [{ "causes/disk-ful.yaml": { extends: true } }, /:1: error: extends: .*did you mean "disk-full"/],
    [{ "causes/disk-full.yaml": { extends: "yes" } }, /extends: write true or false/],
    [{ "causes/disk-full.yaml": { extends: true, layr: "node" } }, /:2: error: layr: .*did you mean "layer"/],
    [{ "statements.yaml": { failure: { failng: ["x"] } } }, /unknown label "failng"; did you mean "failing"/],
    [{ "statements.yaml": { failur: { failing: ["x"] } } }, /at least two labels/],
    [{ "causes/x.yaml": "a: &a [*a]" }, /x\.yaml:1: error: /],
  ])("has a problem with %j", async (files, expected) => {
    expect(await problemsOf(files)).toEqual([expect.stringMatching(expected)]);
  });

  it.each([
    ["unsure", { "subject.yaml": { extends: true, unsure: "chartt" } }],
    ["doubt", { "subject.yaml": { extends: true, doubt: ["chart", "not chartt"] } }],
    ["silent", { "subject.yaml": { extends: true, silent: "chartt" } }],
    ["ours.assumed", { "distributions.yaml": { ours: { if: "chart", assumed: "chartt" } } }],
    ["ours.own.if", { "distributions.yaml": { ours: { if: "chart", own: { pods: "a", if: "chartt" } } } }],
  ])("has an error for a misspelt signal in %s", async (field, files) => {
    expect(await problemsOf(files)).toEqual([
      expect.stringContaining(`error: ${field}: there is no signal called "chartt"; did you mean "chart"?`),
    ]);
  });

  it("refuses aliases that expand without bound, by the file's name", async () => {
    const levels = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
    const problems = await problemsOf({ "causes/bomb.yaml": ["a0: &a0 [x]", ...levels].join("\n") });
    expect(problems).toEqual([expect.stringMatching(/^causes\/bomb.yaml:1: error: this file expands to over/)]);
  });

  it("may lack a translation, which a base may not", async () => {
    const files = { "causes/x.yaml": gremlins({ title: { zh: "只有中文" } }) };
    expect(analyze(GREMLIN_POST, loadKnowledge([BASE, await folderWith(files)])).reply).toContain("只有中文");
    expect(listProblems([await copyBase(files)])).toEqual([
      expect.stringContaining("error: title: the English text is missing"),
    ]);
  });
});
