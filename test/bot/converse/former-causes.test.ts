import { describe, expect, test } from "vitest";
import { caseRecordSchema, listNeeds } from "../../../bot/store/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { CONFIRMED, DENIED, DENIED_LOG, DNS, INIT_CRASH, LIKELY, NODES, OPEN } from "../../support/output.ts";
import { released } from "../../support/released-topics.ts";
import { createTalk, know, loseRecord, play, requestReanalysis, staff, without } from "../../support/talk.ts";

const HASH = /(?<![\w-])\?[a-z\d]{5}\b/;
const WRONG = staff("@podmedic wrong");
const STILL = "I did that and nothing changed.";
const PERSON = "Can I talk to a human?";
const titleOf = (id) => knowledge.causes.get(id).title.en;

const removed = (id) => know(without(id));
const renamed = (id, fields = {}) => {
  const causes = [...knowledge.causes].map(([key, cause]) =>
    key === id ? ["new-name", { ...cause, ...fields }] : [key, cause],
  );
  return know({ ...knowledge, revision: "later", causes: new Map(causes) });
};
const retitled = (id) => renamed(id, { title: { en: "another title", zh: "另一个标题" } });

/** What the console shows of each case, once it has been through the store. */
const listShown = (talk) =>
  talk.record.cases.map((outcome) => {
    const stored = caseRecordSchema.parse({ title: "Help", mode: "reply", at: 0, ...outcome });
    return { cause: stored.cause, findings: stored.findings, feedback: stored.feedback, reply: stored.reply };
  });

describe.each([
  ["removed", removed],
  ["renamed", renamed],
  ["renamed and retitled", retitled],
])("after a cause is %s", (_name, change) => {
  test.each([
    ["a reply", [CONFIRMED], []],
    ["a reply whose record is lost", [CONFIRMED], [loseRecord]],
    ["a reply and its next step", [CONFIRMED, STILL], [loseRecord]],
    ["a handover that first gave it", [OPEN, [DENIED_LOG, PERSON]], [loseRecord]],
  ])("`wrong` on %s names it", (_what, before, also) => {
    const talk = play([...before, [change(DENIED), ...also, WRONG]]);
    const edits = talk.last.writes.filter(({ action }) => action === "edit").map(({ text }) => text);
    expect([...new Set(edits)]).toEqual([
      `I have withdrawn this diagnosis (${titleOf(DENIED)}), which was reported as wrong.`,
    ]);
    expect(talk.case.state).not.toBe("diagnosed");
    expect(listNeeds(talk.case).map(({ kind }) => kind)).toContain("wrong");
  });

  test.each([
    [1, "ignored", "this diagnosis (Redis has no permission to write to its data volume)"],
    [2, "chinese", "这条诊断（Redis 对数据卷没有写权限）"],
  ])("`wrong` names it on a released reply of format %i", (format, name, withdrawal) => {
    expect(play([released(format, name), [change(DENIED), WRONG]]).said).toContain(withdrawal);
  });

  test.each([
    ["`wrong`", WRONG],
    ["`reanalyze`", staff("@podmedic reanalyze")],
    ["`explain`", staff("@podmedic explain")],
    ["an operator's re-analysis", requestReanalysis],
    ["another cause", DENIED_LOG],
    ["other output", NODES],
    ["a fix that failed", STILL],
    ["a request for a person", PERSON],
  ])("%s shows no hash in a reply, the summary or the record", (_what, step) => {
    for (const also of [[], [loseRecord]]) {
      const talk = play([LIKELY, [change(DNS), ...also, step]]);
      expect(JSON.stringify([talk.said, talk.last.summary, listShown(talk)])).not.toMatch(HASH);
    }
  });
});

test("a re-analysis says which cause stood before", () => {
  const { said } = play([CONFIRMED, [removed(DENIED), loseRecord, staff("@podmedic reanalyze")]]);
  expect(said).toContain(`Before: ${titleOf(DENIED)} (confirmed).`);
});

test("the maintainers get the report under the cause's old id", () => {
  expect(play([CONFIRMED, [removed(DENIED), WRONG]]).case).toMatchObject({
    cause: DENIED,
    feedback: [{ findings: [DENIED] }],
  });
});

test("a removed cause is not said to be ruled out", () => {
  const [followUp] = play([LIKELY, [removed(DNS), NODES]]).last.writes;
  expect(followUp.text).toContain("I found nothing decisive in the nodes.");
  expect(followUp.text).not.toContain("speaks against");
});

test("a renamed cause is not given a second time, and stays withdrawn", () => {
  const again = INIT_CRASH.replace("6 11m", "9 30m");
  expect(play([CONFIRMED, [renamed(DENIED), again]]).said).not.toContain("**Fix**");
  expect(play([CONFIRMED, WRONG, [renamed(DENIED), staff("@podmedic reanalyze")]]).said).toContain("stays withdrawn");
});

test("a cause that no reply names any more is described in words", () => {
  const phrases = new Map([...knowledge.phrases, ["confirmed", { en: "Found it: {title}" }]]);
  const { said } = play([CONFIRMED, [know({ ...without(DENIED), phrases }), WRONG]]);
  expect(said).toContain("I have withdrawn this diagnosis (a cause that I no longer know)");
});

test("a hash that an earlier release posted or recorded is not shown again", () => {
  const start = [removed(DENIED), released(2, "withdrawn-with-a-hash")];
  const talk = createTalk();
  for (const step of start) step(talk);
  expect(listShown(talk)).toMatchObject([{ cause: "removed-cause", feedback: [{ findings: ["removed-cause"] }] }]);
  expect(play([start]).case.cause).toBe(DENIED);
  expect(play([start, [NODES, PERSON]]).said).not.toMatch(HASH);
});
