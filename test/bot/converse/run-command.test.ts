import { describe, expect, test } from "vitest";
import { knowledge } from "../../support/knowledge.ts";
import * as out from "../../support/output.ts";
import {
  attach,
  by,
  DAY,
  edit,
  know,
  loseRecord,
  mode,
  play,
  remove,
  requestReanalysis,
  staff,
  topic,
  wait,
  whisper,
  without,
} from "../../support/talk.ts";

const { OPEN, LIKELY, CONFIRMED, ME_TOO, DNS, DENIED, DNS_LOG, DENIED_LOG, NODES } = out;
const command = (word, fields) => staff(`@podmedic ${word}`, fields);
const UNKNOWN = [know(without(DENIED)), CONFIRMED];
const LEARN = know(knowledge);

function check(_name, steps, wrote, words = "") {
  expect(play(steps)).toMatchObject({ wrote, said: expect.stringContaining(words) });
}

describe("any command", () => {
  test.each([
    ["is answered in the language of its word", [OPEN, command("帮助")], ["reply to 3: re:help"], "`重新分析`"],
    ["that is unknown gets the list", [OPEN, command("dance")], ["reply to 3: re:help"], "`reanalyze`"],
    ["is not seen where staff only speak of the bot", [OPEN, staff("As @podmedic said, show the log.")], []],
    ["runs once, whatever it is edited to", [OPEN, command("help"), edit(3, "@podmedic explain")], []],
    ["runs once, though its answer is deleted", [OPEN, command("help"), remove(4)], []],
    ["runs once, though the record is lost", [OPEN, command("help"), loseRecord], []],
    ["is not run a week late", [OPEN, [command("help"), wait(8 * DAY)]], []],
    ["does not count in the bot's own post", [OPEN, edit(2, "@podmedic help")], []],
    ["is ignored from a bystander", [CONFIRMED, by("other", "@podmedic wrong"), by("other", "@podmedic mute")], []],
    [
      "from a bystander stays ignored once they have a case",
      [LIKELY, by("other", "@podmedic wrong"), by("other", "@podmedic mute"), by("other", ME_TOO)],
      [`reply to 5: ${DENIED}`],
    ],
    [
      "counts in the post that opens its writer's case",
      [LIKELY, by("other", `@podmedic mute\n\n${ME_TOO}`)],
      ["reply to 3: re:mute"],
    ],
    [
      "for staff is ignored from an author",
      [CONFIRMED, ["reanalyze", "explain", "publish"].map((word) => `@podmedic ${word}`)],
      [],
    ],
    [
      "in a whisper acts in public, and only its answer is whispered",
      [CONFIRMED, whisper("@podmedic wrong")],
      ["edit 2: withdrawn", "whisper to 3: re:wrong"],
    ],
  ])("%s", check);
});

describe("a mention with no command", () => {
  test.each([
    [
      "gets an old post its diagnosis",
      [[CONFIRMED, wait(30 * DAY)], "@podmedic 帮忙看看这个问题"],
      [`reply to 2: ${DENIED}`],
    ],
    [
      "gets a post that showed no failure the first requests",
      ["Nobody can log in.", "@podmedic"],
      ["reply to 2: asks"],
      "kubectl",
    ],
    ["does so once", ["Nobody can log in.", "@podmedic", loseRecord], []],
    [
      "gets a me-too in words the first requests",
      [OPEN, by("other", "My Redis too."), by("other", "@podmedic")],
      ["reply to 4: asks"],
    ],
    ["is otherwise read as any post is", [OPEN, "@podmedic can I talk to a human?"], ["reply to 3: handover (asked)"]],
    [
      "needs no answer beside the reply to its evidence",
      [OPEN, `@podmedic here:\n${DENIED_LOG}`],
      [`reply to 3: ${DENIED}`],
    ],
    ["gets nothing from a bystander", [OPEN, by("other", "@podmedic hello?")], []],
    ["gets nothing while muted", [OPEN, command("mute"), "@podmedic hello?"], []],
  ])("%s", check);
});

describe("reanalyze", () => {
  const RE = "re:reanalyze";
  const reanalyze = command("reanalyze");

  test.each([
    [
      "updates the reply and says what changed",
      [UNKNOWN, LEARN, reanalyze],
      [`edit 2: ${DENIED}`, `reply to 3: ${RE}`],
      "Before: cause still open. Now:",
    ],
    ["says that nothing did", [CONFIRMED, reanalyze], [`reply to 3: ${RE}`], "nothing has changed"],
    [
      "finds nothing changed in a long case either",
      [LIKELY, NODES, DENIED_LOG, "Thanks", reanalyze],
      [`reply to 8: ${RE}`],
      "nothing has changed",
    ],
    [
      "reads the attachments",
      [[know(without(DENIED)), attach(OPEN, { text: DENIED_LOG })], LEARN, reanalyze],
      [`edit 2: ${DENIED}`, `reply to 3: ${RE}`],
    ],
    [
      "answers an old case",
      [[CONFIRMED, wait(400 * DAY)], reanalyze],
      [`reply to 1: ${DENIED}`, `reply to 2: ${RE}`],
      "posted a reply",
    ],
    [
      "answers a skipped case",
      [[CONFIRMED, topic({ solution: 1 })], reanalyze],
      [`reply to 1: ${DENIED}`, `reply to 2: ${RE}`],
    ],
    [
      "answers a muted case",
      [OPEN, command("mute"), DENIED_LOG, reanalyze],
      [`reply to 5: ${DENIED}`, `reply to 6: ${RE}`],
    ],
    [
      "takes the case that it replies to",
      [[know(without(DENIED)), LIKELY], by("other", ME_TOO), LEARN, command("reanalyze", { replyTo: 4 })],
      [`edit 4: ${DENIED}`, `reply to 5: ${RE}`],
    ],
    [
      "takes the opener's when it replies to a bystander",
      [UNKNOWN, by("other", "+1"), LEARN, command("reanalyze", { replyTo: 3 })],
      [`edit 2: ${DENIED}`, `reply to 4: ${RE}`],
    ],
    [
      "takes down a reply that no longer applies",
      [CONFIRMED, know({ ...without(DENIED), states: new Map() }), reanalyze],
      ["edit 2: retracted", `reply to 3: ${RE}`],
    ],
    [
      "says when there is no failure",
      ["How do I change the logo?", reanalyze],
      [`reply to 2: ${RE}`],
      "do not show Redis failing",
    ],
    ["leaves a case that has ended", [LIKELY, out.HEALTHY, reanalyze], [`reply to 5: ${RE}`], "every Redis pod Ready"],
    [
      "does not repost a deleted reply",
      [CONFIRMED, remove(2), reanalyze],
      [`reply to 3: ${RE}`],
      "deleted or awaits approval",
    ],
    [
      "does not overwrite a moderator's edit",
      [CONFIRMED, edit(2, "Mine."), reanalyze],
      [`reply to 3: ${RE}`],
      "moderator has edited",
    ],
    [
      "posts a new cause beside a moderator's edit",
      [UNKNOWN, edit(2, "Mine."), LEARN, reanalyze],
      [`reply to 1: ${DENIED}`, `reply to 3: ${RE}`],
    ],
    [
      "does not bring back a withdrawn cause",
      [CONFIRMED, "@podmedic wrong", reanalyze],
      [`reply to 5: ${RE}`],
      "stays withdrawn",
    ],
    [
      "whispered, posts in public",
      [[CONFIRMED, wait(30 * DAY)], whisper("@podmedic reanalyze")],
      [`reply to 1: ${DENIED}`, `whisper to 2: ${RE}`],
    ],
    ["from a shell writes no answer", [UNKNOWN, LEARN, requestReanalysis], [`edit 2: ${DENIED}`]],
  ])("%s", check);

  test("from a shell puts what changed in the summary", () => {
    expect(play([UNKNOWN, LEARN, requestReanalysis]).last.summary).toContain("Before: cause still open. Now:");
  });

  test("in a dry run does not say that it posted", () => {
    const { summary } = play([[mode("dry-run"), CONFIRMED, requestReanalysis]]).last;
    expect(summary).toContain("a dry run posts nothing");
    expect(summary).not.toContain("posted");
  });

  test("does not claim that nothing changed when only its answer failed", () => {
    const talk = play([UNKNOWN, LEARN]);
    talk.add(reanalyze);
    talk.run(({ action }) => action === "edit");
    expect(talk.plan().writes).toMatchObject([{ text: expect.stringContaining("updated my reply") }]);
  });
});

describe("explain", () => {
  test("gives the facts, the winner with its lines, and why the others lost", () => {
    const { wrote, said } = play([`Kubernetes v1.29.4\n${LIKELY}`, command("explain")]);
    expect(wrote).toEqual(["reply to 3: re:explain"]);
    for (const words of [
      "Kubernetes 1.29.4",
      "the server's init log",
      DNS,
      "Wins",
      "Try again",
      "announce-service-missing",
    ])
      expect(said).toContain(words);
  });

  test.each([
    [
      "says why a topic got nothing",
      ["How do I change the logo?", command("解释")],
      ["reply to 2: re:explain"],
      "与 Redis 无关",
    ],
    [
      "names a cause that was called wrong",
      [LIKELY, "@podmedic wrong", NODES, command("explain")],
      ["reply to 7: re:explain"],
      "reported as wrong",
    ],
  ])("%s", check);
});

describe("wrong", () => {
  const WRONG = "@podmedic wrong";

  test.each([
    ["from the author withdraws the diagnosis", [LIKELY, WRONG], ["edit 2: withdrawn", "reply to 3: re:wrong"]],
    [
      "withdraws every reply that gave it",
      [LIKELY, NODES, command("误判")],
      ["edit 2: withdrawn", "edit 4: withdrawn", "reply to 5: re:wrong"],
    ],
    [
      "from a me-too touches only their case",
      [LIKELY, by("other", ME_TOO), by("other", WRONG, { replyTo: 2 })],
      ["edit 4: withdrawn", "reply to 5: re:wrong"],
    ],
    ["has nothing to withdraw from a question", [OPEN, WRONG], ["reply to 3: re:wrong"], "no diagnosis to withdraw"],
    ["leaves a moderator's edit", [LIKELY, edit(2, "Mine."), WRONG], ["reply to 3: re:wrong"]],
    ["is followed by no other cause", [LIKELY, WRONG, "So what is it, then?", edit(1, `Hello.\n${LIKELY}`)], []],
    ["is followed by another once evidence comes", [LIKELY, WRONG, DENIED_LOG], [`reply to 5: ${DENIED}`]],
    ["leaves earlier requests as they are after an edit", [OPEN, DENIED_LOG, WRONG, edit(1, `Hello.\n${OPEN}`)], []],
    ["keeps the cause out while it is only likely", [LIKELY, WRONG, loseRecord, NODES], ["reply to 5: asks"]],
    ["lets it back when new output confirms it", [LIKELY, WRONG, out.LOOP_LOG], [`reply to 5: ${DNS}`]],
    [
      "with the evidence in the same post",
      [LIKELY, `${WRONG}\n${DENIED_LOG}`],
      ["edit 2: withdrawn", "reply to 3: re:wrong", `reply to 3: ${DENIED}`],
    ],
  ])("%s", check);

  test("leaves no confirmed finding in the record, or in `explain`", () => {
    expect(play([CONFIRMED, WRONG]).case).toMatchObject({ verdict: "needs-evidence", findings: [], cause: DENIED });
    const { said } = play([CONFIRMED, WRONG, command("explain")]);
    expect(said).toContain("reported as wrong");
    expect(said).not.toMatch(/\(confirmed\)|Wins/);
  });

  test("drops its note from the record when its post is deleted", () => {
    const { feedback } = play([LIKELY, `${WRONG}: it is our proxy`, remove(3)]).case;
    expect(feedback).toMatchObject([{ by: "asker", note: "" }]);
  });

  test("records the feedback once, masked, and keeps it", () => {
    const { record } = play([LIKELY, `${WRONG}: DNS works, and so does requirepass hunter22`, DENIED_LOG]);
    expect(record.cases[0].feedback).toMatchObject([
      { by: "asker", note: "DNS works, and so does requirepass ******", findings: [DNS] },
    ]);
  });
});

describe("mute", () => {
  const MUTE = "@podmedic mute";

  test.each([
    ["is answered, and stops a reply that was due", [[CONFIRMED, command("mute")]], ["reply to 2: re:mute"]],
    ["from staff covers the topic", [OPEN, command("静音"), [DENIED_LOG, by("other", ME_TOO), edit(1, LIKELY)]], []],
    ["from an author covers their case only", [OPEN, MUTE, [DNS_LOG, by("other", ME_TOO)]], [`reply to 6: ${DENIED}`]],
    ["holds after the command is tidied away", [OPEN, command("mute"), [remove(3), loseRecord], DENIED_LOG], []],
    ["holds after its answer goes too", [OPEN, command("mute"), [remove(3), remove(4)], DENIED_LOG], []],
    [
      "ends with unmute, and what came meanwhile is answered",
      [OPEN, command("mute"), DENIED_LOG, command("取消静音")],
      ["reply to 6: re:unmute", `reply to 5: ${DENIED}`],
    ],
    [
      "by a staff answer ends with unmute",
      [OPEN, staff("Show the log."), command("unmute"), DNS_LOG],
      [`reply to 6: ${DNS}`],
    ],
    [
      "and so does a handover",
      [OPEN, "Can I talk to a human?", "@podmedic unmute", out.VAGUE_LOG],
      ["reply to 7: asks"],
    ],
    ["from an author ends with their unmute", [OPEN, MUTE, "@podmedic unmute", DENIED_LOG], [`reply to 7: ${DENIED}`]],
    [
      "from staff is not an author's to end",
      [OPEN, command("mute"), DENIED_LOG, "@podmedic unmute"],
      ["reply to 6: re:unmute"],
      "only they can",
    ],
  ])("%s", check);
});

describe("whisper mode", () => {
  const first = (text) => [mode("whisper"), text];
  const publish = whisper("@podmedic publish");

  test.each([
    ["whispers its answers", [first(CONFIRMED)], [`whisper to 1: ${DENIED}`]],
    ["whispers its answer to a public command", [first(CONFIRMED), command("help")], ["whisper to 3: re:help"]],
    [
      "publishes under the asker's post",
      [first(CONFIRMED), whisper("@podmedic 发布", { replyTo: 2 })],
      [`reply to 1: ${DENIED}`, "whisper to 3: re:publish"],
    ],
    ["publishes once", [first(CONFIRMED), publish, publish], ["whisper to 6: re:publish"], "published already"],
    [
      "publishes a follow-up that stands alone",
      [first(LIKELY), NODES, publish],
      [`reply to 3: ${DNS}`, "whisper to 5: re:publish"],
      "**Fix**",
    ],
    [
      "publishes a moderator's wording",
      [first(CONFIRMED), edit(2, "Mine."), publish],
      [`reply to 1: ${DENIED}`, "whisper to 3: re:publish"],
      "Mine.",
    ],
    [
      "never overwrites that wording",
      [first(CONFIRMED), edit(2, "Mine."), publish, [mode("reply"), edit(1, LIKELY)]],
      [],
    ],
    [
      "does not publish a withdrawn answer",
      [first(CONFIRMED), whisper("@podmedic wrong"), publish],
      ["whisper to 5: re:publish"],
      "no whispered answer",
    ],
    [
      "leaves a published reply as it is",
      [first(LIKELY), publish, edit(1, `${LIKELY}\n${out.LOOP_LOG}`)],
      [`edit 2: ${DNS}`],
    ],
    [
      "marks it superseded only on the next publish",
      [first(LIKELY), publish, DENIED_LOG, publish],
      [`reply to 6: ${DENIED}`, "whisper to 8: re:publish", "edit 4: superseded"],
    ],
    [
      "cuts it down when its post is deleted",
      [first(LIKELY), publish, remove(1)],
      ["edit 2: retracted", "edit 4: retracted"],
    ],
    [
      "finds nothing new to whisper after publishing",
      [first(CONFIRMED), publish, whisper("@podmedic reanalyze")],
      ["whisper to 6: re:reanalyze"],
      "nothing has changed",
    ],
    ["gives way to a full public reply", [first(LIKELY), mode("reply"), NODES], [`reply to 3: ${DNS}`], "**Fix**"],
    [
      "has nothing to publish in reply mode",
      [[CONFIRMED, DNS_LOG], command("publish")],
      ["reply to 4: re:publish"],
      "no whispered answer",
    ],
  ])("%s", check);
});

describe("a command's answer says only what happened", () => {
  const whispered = [[mode("whisper"), OPEN], DENIED_LOG];

  test.each([
    [
      "a question that starts with `wrong` withdraws nothing",
      [CONFIRMED, "@podmedic wrong password error here too, is that the same problem?"],
      ["reply to 3: referred"],
    ],
    ["the author's `help` names their commands", [OPEN, "@podmedic help"], ["reply to 3: re:help"], "`@podmedic mute`"],
    [
      "`wrong` leaves a moderator's edit to staff",
      [CONFIRMED, (talk) => edit(2, `${talk.post(2).text}\nAgreed.`)(talk), "@podmedic wrong"],
      ["reply to 3: re:wrong"],
      "left it for staff",
    ],
    [
      "a staff `unmute` names the author's mute",
      [OPEN, "@podmedic mute", command("unmute")],
      ["reply to 5: re:unmute"],
      "asked me to stop",
    ],
    [
      "`publish` under an older whisper publishes no other",
      [...whispered, whisper("@podmedic publish", { replyTo: 2 })],
      ["whisper to 5: re:publish"],
      "published nothing",
    ],
    [
      "`publish` under the latest whisper publishes it",
      [...whispered, whisper("@podmedic publish", { replyTo: 4 })],
      [`reply to 3: ${DENIED}`, "whisper to 5: re:publish"],
    ],
  ])("%s", check);
});
