import { describe, expect, test } from "vitest";
import * as out from "../../support/output.ts";
import { by, change, DAY, edit, loseRecord, play, remove, staff, topic, wait } from "../../support/talk.ts";

const { OPEN, LIKELY, CONFIRMED, DNS, DENIED, DNS_LOG, DENIED_LOG, HEALTHY, NODES, VAGUE_LOG, SCREENSHOT, fence } = out;
const CONFIRMS_DNS = out.LOOP_LOG;
const CLIENT = `Redis fails.\n${fence("Error: failed to connect to redis service, please check redis status, error: EOF")}`;

describe("a later post", () => {
  test.each([
    ["brings the log that was asked for", [OPEN, DENIED_LOG], [`reply to 3: ${DENIED}`], "Diagnosis (confirmed)"],
    ["confirms, and never mentions Redis", [LIKELY, CONFIRMS_DNS], [`reply to 3: ${DNS}`], "Now confirmed"],
    ["changes nothing", [LIKELY, NODES], [`reply to 3: ${DNS}`], "Still the likely cause"],
    ["shows nothing", [OPEN, VAGUE_LOG], ["reply to 3: asks"], "nothing decisive in the server's init log"],
    ["rules a cause out", [LIKELY, out.ALL_SERVICES], [`reply to 3: ${DNS}`], "speaks against this: the announce"],
    [
      "quotes a message in a sentence",
      [OPEN, "It says mkdir: can't create directory '/data/conf/': Permission denied and exits."],
      [`reply to 3: ${DENIED}`],
      "Diagnosis",
    ],
    ["overturns the diagnosis", [LIKELY, DENIED_LOG], [`reply to 3: ${DENIED}`, "edit 2: superseded"], "This replaces"],
    [
      "shows that the pod has moved on",
      [LIKELY, out.CRASH],
      ["reply to 3: asks", "edit 2: superseded"],
      "need fresh output",
    ],
    [
      "holds only a screenshot",
      [OPEN, SCREENSHOT],
      ["reply to 3: asked-for-text"],
      "no output that I can use in the screenshot",
    ],
    ["holds only a failed command", [OPEN, out.FAILED_COMMAND], ["reply to 3: asks"], 'namespaces "cache" not found'],
    [
      "shows ready pods beside a new error",
      [LIKELY, `${HEALTHY}\n${CLIENT}`],
      ["reply to 3: asks", "edit 2: superseded"],
      "fresh",
    ],
    [
      "shows the ready pods that a client's error made the bot ask for",
      [CLIENT, HEALTHY],
      ["reply to 3: asks"],
      "nothing decisive in the pods",
    ],
    ["reopens a case that had ended", [LIKELY, HEALTHY, CONFIRMED], [`reply to 5: ${DENIED}`], "confirmed"],
    ["takes back that it was solved", [OPEN, "问题已解决，谢谢", DENIED_LOG], [`reply to 5: ${DENIED}`], "confirmed"],
    ["complains again", [OPEN, "Redis still does not start."], ["reply to 3: reminded"], "I need to see"],
    ["pastes the same lines again", [LIKELY, DNS_LOG], ["reply to 3: asked-if-failing"], "Have you done the steps"],
    ["shows every pod Ready", [LIKELY, `Look now:\n${HEALTHY}`], ["reply to 3: closed"], "works again"],
    [
      "shows every pod Ready where none had been shown failing",
      [`Redis fails.\n${DNS_LOG}`, HEALTHY],
      ["reply to 3: asked-if-solved"],
      "Is the problem gone",
    ],
  ])("that %s gets a reply", (_name, steps, wrote, words) => {
    expect(play(steps)).toMatchObject({ wrote, said: expect.stringContaining(words) });
  });

  test.each([
    ["says thanks", [LIKELY, "Thanks, I will try that."]],
    ["says thanks, months after a post that got no reply", [[LIKELY, wait(90 * DAY)], "Thanks all."]],
    ["quotes the bot", [LIKELY, (talk) => talk.add({ text: talk.post(2).text.replace(/^/gm, "> ") })]],
    ["is a second screenshot", [OPEN, SCREENSHOT, SCREENSHOT.replace("abc", "def")]],
    ["follows the end of the case", [LIKELY, HEALTHY, `${SCREENSHOT}\n${NODES}`]],
  ])("that %s gets nothing", (_name, steps) => {
    expect(play(steps).wrote).toEqual([]);
  });

  test("is answered though it came before the first reply landed", () => {
    const late = (talk) => {
      const reply = talk.thread.posts.pop();
      talk.thread.posts.push(
        { ...talk.post(1), id: 102, number: 2, text: DENIED_LOG },
        { ...reply, id: 103, number: 3 },
      );
      talk.numbered = 3;
    };
    expect(play([OPEN, late]).wrote).toEqual([`reply to 2: ${DENIED}`]);
  });

  test("gets none of the commands and fixes again", () => {
    const talk = play([LIKELY, NODES]);
    expect(talk.post(2).text).toContain("```sh");
    expect(talk.said).not.toContain("```sh");
  });

  test("marks the earlier reply only once the new one is out, and catches up if that edit fails", () => {
    const talk = play([LIKELY]);
    talk.add({ text: DENIED_LOG });
    expect(talk.run(({ action }) => action === "create")).toHaveLength(1);
    expect(talk.last.writes[1].needsPrevious).toBe(true);
    expect(talk.run()).toEqual(["edit 2: superseded"]);
  });

  test("leaves a moderator's version of the earlier reply unmarked", () => {
    expect(play([LIKELY, edit(2, "It is DNS."), DENIED_LOG]).wrote).toEqual([`reply to 3: ${DENIED}`]);
  });
});

describe("stopping", () => {
  test.each([
    ["a third reply goes on while the posts bring something", [OPEN, VAGUE_LOG, NODES], ["reply to 5: asks"]],
    [
      "decisive output is answered after three replies",
      [OPEN, VAGUE_LOG, NODES, DENIED_LOG],
      [`reply to 7: ${DENIED}`],
    ],
    ["and after the record is lost", [OPEN, VAGUE_LOG, NODES, loseRecord, DENIED_LOG], [`reply to 7: ${DENIED}`]],
    ["after staff, a likely cause is kept back", [OPEN, staff("Show the log."), DNS_LOG], []],
    ["and so is a confirmed one", [OPEN, staff("Show the log."), DENIED_LOG], []],
    ["staff who answer first are not talked over", [[OPEN, staff("Show the log.")]], []],
    [
      "staff who answer someone else do not count",
      [OPEN, by("other", out.ME_TOO), staff("See above.", { replyTo: 3 }), DNS_LOG],
      [`reply to 6: ${DNS}`],
    ],
    ["a command is no answer", [OPEN, staff("@podmedic help"), DNS_LOG], [`reply to 5: ${DNS}`]],
    ["a whisper is no answer", [OPEN, staff("Hm.", { kind: "whisper" }), DNS_LOG], [`reply to 4: ${DNS}`]],
    ["a solution ends the case", [OPEN, topic({ solution: 2 }), DENIED_LOG], []],
  ])("%s", (_name, steps, wrote) => {
    expect(play(steps).wrote).toEqual(wrote);
  });

  test("a reply with nothing left to ask hands the case over, once", () => {
    const askingLittle = (talk) => {
      const states = [...talk.knowledge.states].map(([id, state]) => [id, { ...state, ask: ["server-init-log"] }]);
      talk.knowledge = { ...talk.knowledge, causes: new Map(), states: new Map(states) };
    };
    expect(play([[askingLittle, OPEN], VAGUE_LOG]).wrote).toEqual(["reply to 3: handover (stuck)"]);
    expect(play([[askingLittle, `${OPEN}\n${VAGUE_LOG}`]]).wrote).toEqual(["reply to 1: handover (stuck)"]);
    expect(play([[askingLittle, OPEN], VAGUE_LOG, NODES]).wrote).toEqual([]);
  });

  test("a reply after a fix asks for fresh output", () => {
    const { wrote, said } = play([LIKELY, out.DNS_DOWN, out.DNS_UP]);
    expect(wrote[0]).toBe("reply to 5: asks");
    expect(said).toContain("-c config-init");
  });

  test("a handover promises no further look", () => {
    expect(play([OPEN, "Can I talk to a human?"]).said).not.toContain("look again");
  });
});

describe("edits and deletions", () => {
  test.each([
    ["an edit that adds the log", [OPEN, edit(1, CONFIRMED)], [`edit 2: ${DENIED}`]],
    ["an edit that changes nothing of substance", [CONFIRMED, edit(1, `Hello!\n${CONFIRMED}`)], []],
    [
      "an edit that adds that it is solved",
      [CONFIRMED, edit(1, `${CONFIRMED}\n\nEdit: this topic can be closed.`)],
      [],
    ],
    ["an edit of a later post", [OPEN, DNS_LOG, edit(3, DENIED_LOG)], [`edit 4: ${DENIED}`]],
    [
      "an edit that gives an unanswered post evidence",
      [OPEN, "One moment.", edit(3, DENIED_LOG)],
      [`reply to 3: ${DENIED}`],
    ],
    ["an edit that makes an unrelated topic a case", ["To follow.", edit(1, CONFIRMED)], [`reply to 1: ${DENIED}`]],
    ["an edit that leaves nothing", [CONFIRMED, edit(1, "Never mind.")], ["edit 2: retracted"]],
    [
      "an edit that leaves only the title",
      [[topic({ title: "redis-ha does not start" }), CONFIRMED], edit(1, "Never mind.")],
      ["edit 2: retracted"],
    ],
    ["an edit that puts it back", [CONFIRMED, edit(1, "Never mind."), edit(1, CONFIRMED)], [`edit 2: ${DENIED}`]],
    ["a post that its author deletes", [CONFIRMED, change(1, { deleted: true })], ["edit 2: retracted"]],
    [
      "a post that is restored",
      [CONFIRMED, change(1, { deleted: true }), change(1, { deleted: false })],
      [`edit 2: ${DENIED}`],
    ],
    ["a post that is hidden", [CONFIRMED, change(1, { hidden: true })], ["edit 2: retracted"]],
    ["a me-too that staff remove", [LIKELY, by("other", out.ME_TOO), [remove(3), loseRecord]], ["edit 4: retracted"]],
    [
      "a deletion in a quiet, muted case",
      [OPEN, DENIED_LOG, staff("@podmedic mute"), [wait(30 * DAY), remove(3)]],
      ["edit 4: retracted"],
    ],
    [
      "the deletion of the post that overturned a diagnosis",
      [LIKELY, DENIED_LOG, remove(3)],
      ["edit 4: retracted", `edit 2: ${DNS}`],
    ],
  ])("%s", (_name, steps, wrote) => {
    expect(play(steps).wrote).toEqual(wrote);
  });

  test("a reply that is cut down is one line, and quotes nothing", () => {
    const talk = play([CONFIRMED, change(1, { deleted: true })]);
    expect(talk.post(2).text).toMatch(/^[^\n`]+$/);
    expect(talk.record.cases[0].reply).toBe(talk.post(2).text);
  });
});
