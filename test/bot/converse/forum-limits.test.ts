import { describe, expect, test } from "vitest";
import { addsNothing } from "../../../bot/converse/index.ts";
import { UNREADABLE_REASONS } from "../../../bot/files/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import * as out from "../../support/output.ts";
import { attach, by, change, edit, know, loseRecord, play, remove, staff, wait } from "../../support/talk.ts";

const { OPEN, LIKELY, CONFIRMED, DENIED, DENIED_LOG, DNS_LOG, ME_TOO } = out;

describe("where a reply can no longer be edited", () => {
  const lock = (number) => change(number, { editable: false, editedByOther: false, text: "Rebuilt from HTML." });

  test("an edited post gets one new reply, which can then be edited", () => {
    const steps = [OPEN, lock(2), edit(1, CONFIRMED)];
    expect(play(steps)).toMatchObject({
      wrote: [`reply to 2: ${DENIED}`],
      said: expect.stringContaining("no longer edit"),
    });
    expect(play([...steps, loseRecord]).wrote).toEqual([]);
    expect(play([...steps, edit(1, LIKELY)]).wrote).toEqual([`edit 3: ${out.DNS}`]);
    expect(play([...steps, lock(3), edit(1, LIKELY)]).wrote).toEqual([]);
  });

  test.each([
    ["a harmless edit gets nothing", [CONFIRMED, lock(2), edit(1, `Hello!\n${CONFIRMED}`)], []],
    ["a new diagnosis is only posted", [LIKELY, lock(2), DENIED_LOG], [`reply to 3: ${DENIED}`]],
    ["a deleted post gets one line", [OPEN, DENIED_LOG, lock(4), remove(3)], ["reply to 4: retracted"]],
  ])("%s", (_name, steps, wrote) => {
    expect(play(steps).wrote).toEqual(wrote);
  });

  test("`wrong` says so, and the cause stays out", () => {
    const steps = [CONFIRMED, lock(2), "@podmedic wrong"];
    expect(play(steps)).toMatchObject({
      wrote: ["reply to 3: re:wrong"],
      said: expect.stringContaining("disregard it"),
    });
    expect(play([...steps, staff("@podmedic reanalyze")]).wrote).toEqual(["reply to 5: re:reanalyze"]);
  });
});

describe("the shortest post", () => {
  test.each(["发布", "静音", "取消静音", "误判", "重新分析", "publish", "unmute"])(
    "is met by the answer to %s",
    (word) => {
      const terse = new Map([...knowledge.phrases.keys()].map((id) => [id, { en: "OK", zh: "好" }]));
      for (const phrases of [knowledge.phrases, terse]) {
        const { writes } = play([CONFIRMED, [know({ ...knowledge, phrases }), staff(`@podmedic ${word}`)]]).last;
        expect(writes.length).toBeGreaterThan(0);
        for (const { text } of writes) expect(text.replace(/\s/g, "").length).toBeGreaterThanOrEqual(20);
      }
    },
  );
});

describe("one member's commands", () => {
  const toggles = Array.from({ length: 11 }, (_, at) => `@podmedic ${at % 2 ? "unmute" : "mute"}`);
  const answers = ({ thread }) => thread.posts.filter(({ author }) => author === "podmedic").length - 1;

  test("get three answers an hour, and the last mute or unmute still holds", () => {
    expect(answers(play([OPEN, ...toggles, DENIED_LOG]))).toBe(3);
    expect(play([OPEN, ...toggles, "@podmedic unmute", DENIED_LOG]).wrote).toEqual([`reply to 18: ${DENIED}`]);
  });

  test("are answered again an hour later, with none made up for", () => {
    expect(play([OPEN, ...toggles, wait(3_600_000), "@podmedic help"]).wrote).toEqual(["reply to 17: re:help"]);
  });

  test("never crowd out their `wrong`", () => {
    expect(play([CONFIRMED, ...toggles, "@podmedic wrong"]).wrote[0]).toBe("edit 2: withdrawn");
  });
});

describe("people", () => {
  test("posts of deleted accounts do not share a case", () => {
    const { wrote, record } = play([[by("", OPEN), by("", ME_TOO), by("", "@podmedic wrong")]]);
    expect(wrote).toEqual(["reply to 1: asks", `reply to 2: ${DENIED}`]);
    expect(record.cases.map((one) => one.case)).toEqual([101, 102]);
  });

  test("a me-too with the opener's very lines is answered if the command is their own, or they say that they have it too", () => {
    const own = DENIED_LOG.replace("-n cache logs shop", "-n blog logs web");
    expect(play([CONFIRMED, by("other", own)]).wrote).toEqual([`reply to 3: ${DENIED}`]);
    expect(play([CONFIRMED, by("other", `Same here.\n${DENIED_LOG}`)]).wrote).toEqual([`reply to 3: ${DENIED}`]);
    expect(play([CONFIRMED, by("other", `Note this line.\n${DENIED_LOG}`)]).wrote).toEqual([]);
  });
});

describe("files", () => {
  const image = (words, fields) => attach(words, { text: DENIED_LOG.replace(/```\w*/g, ""), fromImage: true }, fields);

  test("an image is opened where the words mention Redis, and is likely at most", () => {
    const { wrote, said } = play([image("My Redis does not start.")]);
    expect(wrote).toEqual([`reply to 1: ${DENIED}`]);
    expect(said).toContain("(likely)");
  });

  test("an image is opened in a follow-up, and nowhere else", () => {
    expect(play([OPEN, image("Here.")]).last.opened).toHaveLength(1);
    expect(play([image("How do I change this logo?")], { title: "Branding" }).last.opened).toEqual([]);
    expect(play([OPEN, image("My cat.", { author: "other" })]).last.opened).toEqual([]);
  });

  test.each([
    ["a crashing dependant", [image("See the picture.")], "ks-apiserver CrashLoopBackOff"],
    ["a plea with little else", [image("安装完登录不了")], "求助"],
    ["a me-too in a Redis topic", [OPEN, image("Same here.", { author: "other" })], "Down"],
    ["no words in a Redis topic", [OPEN, image("", { author: "other", text: "![x](upload://a1b2.log)" })], "Down"],
  ])("an image is read beside %s", (_name, steps, title) => {
    expect(play(steps, { title }).wrote).toEqual([expect.stringContaining(DENIED)]);
  });

  test.each(UNREADABLE_REASONS)("one that is %s is named", (reason) => {
    const { said } = play([OPEN, attach("Here.", { name: "events[1].log", state: "unreadable", reason })]);
    expect(said).toMatch(/`events\[1\]\.log`.*Please paste/);
  });
});

describe("a new post that adds nothing", () => {
  function judge(post, status = "done") {
    const { record, settings } = play([OPEN]);
    const notice = { change: "created", post: { author: "other", staff: false, uploads: [], ...post } };
    return addsNothing(notice, { ...record, outcome: { status } }, knowledge, settings);
  }

  test("is a passer-by's words", () => {
    expect(judge({ text: "+1, my Redis does not start either" })).toBe(true);
  });

  test.each([
    ["output", { text: DNS_LOG }],
    ["a file", { text: "+1", uploads: [{}] }],
    ["a mention", { text: "@podmedic help" }],
    ["the author's words", { text: "Still failing.", author: "asker" }],
    ["a staff post", { text: "+1", staff: true }],
  ])("is never %s", (_name, post) => {
    expect(judge(post)).toBe(false);
  });

  test("still brings a look at a topic whose last job failed", () => {
    expect(judge({ text: "+1" }, "failed")).toBe(false);
  });
});
