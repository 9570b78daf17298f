import { describe, expect, test } from "vitest";
import * as out from "../../support/output.ts";
import { attach, change, loseRecord, play, staff, topic, wait } from "../../support/talk.ts";
import { NOW } from "../../support/threads.ts";

const { OPEN, LIKELY, CONFIRMED, DNS, DENIED, DENIED_LOG, HEALTHY, NODES } = out;
const MAYBE_SOLVED = "The first command worked, running the second one";
const UNKNOWN_QUESTION = "Who maintains this chart?";
const UNCLEAR = "The rack is in the other building.";

describe("words that are not unmistakable", () => {
  test("get one short question, and change nothing", () => {
    const steps = [CONFIRMED, "It seems better, I think it works."];
    expect(play(steps)).toMatchObject({ wrote: ["reply to 3: asked-if-solved"], case: { state: "diagnosed" } });
    expect(play([...steps, "yes"]).case.state).toBe("solved");
    expect(play([...steps, "no"])).toMatchObject({
      wrote: ["reply to 5: asked-if-failing"],
      case: { state: "diagnosed" },
    });
    expect(play([...steps, "no", "yes"]).wrote).toEqual([`reply to 7: ${DENIED} rung 1`]);
    expect(play([...steps, steps[1]])).toMatchObject({
      wrote: [],
      case: { attention: { why: "unclear", postNumber: 5 } },
    });
  });

  test.each([MAYBE_SOLVED, "I've asked our admin to run it", "yes", "Ignore the ks-apiserver errors, those are old"])(
    "leave the case open after %j, and its next output is read",
    (words) => {
      expect(play([OPEN, words]).case.state).toBe("waiting");
      expect(play([OPEN, words, DENIED_LOG]).case).toMatchObject({ state: "diagnosed", cause: DENIED });
    },
  );

  test("do not withdraw a diagnosis", () => {
    const talk = play([LIKELY, "CoreDNS is running fine, and calico too."]);
    expect(talk.case).toMatchObject({
      state: "diagnosed",
      findings: expect.arrayContaining([{ id: DNS, confidence: "likely" }]),
    });
    expect(talk.wrote).not.toContain("edit 2: superseded");
  });
});

describe("the Inbox", () => {
  test("gets a post that the bot cannot read, and keeps it until staff answer", () => {
    const attention = { why: "unclear", postNumber: 3, at: NOW };
    expect(play([CONFIRMED, UNCLEAR])).toMatchObject({ wrote: [], case: { attention } });
    expect(play([CONFIRMED, UNCLEAR, wait(1000), "Thanks", NODES]).case.attention).toEqual(attention);
    expect(play([CONFIRMED, UNCLEAR, loseRecord]).case.attention).toEqual(attention);
    expect(play([CONFIRMED, UNCLEAR, staff("Show the log.")]).case.attention).toBeNull();
    expect(play([CONFIRMED, UNCLEAR, topic({ solution: 2 })]).case.attention).toBeNull();
  });

  test("gets each question that has no answer, and the asker is told so once", () => {
    const steps = [CONFIRMED, UNKNOWN_QUESTION];
    const question = (postNumber) => ({ state: "diagnosed", attention: { why: "question", postNumber } });
    expect(play(steps)).toMatchObject({ wrote: ["reply to 3: referred"], case: question(3) });
    expect(play([...steps, loseRecord]).case).toMatchObject(question(3));
    expect(play([...steps, "Which licence does it have?"])).toMatchObject({ wrote: [], case: question(5) });
  });

  test.each([
    ["a handover", [OPEN, "Can I talk to a human?", NODES], 5],
    ["an accepted solution", [CONFIRMED, topic({ solution: 2 }), wait(1000), out.CRASH], 3],
  ])("gets output that changes nothing after %s", (_name, steps, postNumber) => {
    expect(play(steps)).toMatchObject({ wrote: [], case: { attention: { postNumber } } });
  });
});

test("a known question gets its answer, once, and the fix stays where it was", () => {
  const steps = [CONFIRMED, "Will I lose data?"];
  expect(play(steps)).toMatchObject({ wrote: ["reply to 3: answered"], case: { attention: null } });
  expect(play([...steps, steps[1]])).toMatchObject({ wrote: [], case: { attention: { postNumber: 5 } } });
  expect(play([...steps, "Still failing."]).wrote).toEqual([`reply to 5: ${DENIED} rung 1`]);
});

test("a bare namespace gets the commands for it", () => {
  const opening = OPEN.replace("-n cache ", "").replace(/^\$.*\n/m, "");
  expect(play([opening]).said).not.toContain("-n shop-prod");
  expect(play([opening, "shop-prod"]).said).toContain("-n shop-prod");
});

describe("the end of a case", () => {
  test("gets one line, once", () => {
    expect(play([CONFIRMED, "solved"]).wrote).toEqual(["reply to 3: closed"]);
    expect(play([CONFIRMED, "solved", "Thanks, solved"])).toMatchObject({ wrote: [], case: { attention: null } });
  });

  test("does not count for the bot's cause if something else fixed it, and keeps what did", () => {
    const other = "Solved. I turned off the firewall with password=hunter22";
    expect(play([CONFIRMED, "solved"]).case.solved).toMatchObject({ fixedBy: null, countsForCause: true });
    const { solved } = play([CONFIRMED, other]).case;
    expect(solved).toMatchObject({ fixedBy: expect.stringContaining("firewall"), countsForCause: false });
    expect(solved.fixedBy).not.toContain("hunter22");
    expect(play([CONFIRMED, "@podmedic wrong", "solved"]).case.solved.countsForCause).toBe(false);
  });

  test("does not come with ready pods while a dependant still crashes", () => {
    const crashing = "ks-apiserver-66f7c9b5d4-tq8zn 0/1 CrashLoopBackOff 9 31m";
    const both = HEALTHY.replace(/\n```$/, `\n${crashing}\n\`\`\``);
    expect(play([CONFIRMED, both]).case.state).toBe("waiting");
    expect(play([CONFIRMED, `solved\n${both}`]).case.state).toBe("waiting");
  });

  test("holds when the ready pods were in a file that is not fetched again", () => {
    const talk = play([CONFIRMED, attach("", { text: HEALTHY.replace(/```\w*/g, "") }), staff("@podmedic help")]);
    expect(talk).toMatchObject({ last: { opened: [] }, case: { state: "solved" } });
  });

  test("is only questioned by loose words of a relapse", () => {
    const talk = play([CONFIRMED, "solved", "Hm, I see an error again."]);
    expect(talk).toMatchObject({ wrote: ["reply to 5: asked-if-solved"], case: { state: "solved" } });
  });

  test("is undone by a relapse, which remembers the names and the last cause", () => {
    const { said } = play([CONFIRMED, "solved", "Still failing."]);
    expect(said).toContain("Last time the cause was: Redis has no permission");
    expect(said).toContain("-n cache");
  });
});

test("a reply that a moderator deleted does not come back when the record is lost", () => {
  const steps = [CONFIRMED, [change(2, { deleted: true }), loseRecord]];
  expect(play(steps).wrote).toEqual([]);
  expect(play([...steps, out.INIT_CRASH.replace("11m", "3h")]).wrote).toEqual([]);
});
