import { describe, expect, test } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import {
  CONFIRMED,
  DENIED,
  DENIED_LOG,
  DNS,
  DNS_LOG,
  HEALTHY,
  INIT_CRASH,
  LIKELY,
  ME_TOO,
  OPEN,
} from "../../support/output.ts";
import {
  attach,
  by,
  change,
  createTalk,
  DAY,
  edit,
  know,
  loseRecord,
  mode,
  play,
  remove,
  staff,
  topic,
  wait,
  whisper,
  without,
} from "../../support/talk.ts";

const quote = (text) => `[quote="asker, post:1, topic:7"]\n${text}\n[/quote]`;

test("answers a failing first post as `analyze` does, and records the case", () => {
  const { wrote, said, last } = play([CONFIRMED]);
  expect(wrote).toEqual([`reply to 1: ${DENIED}`]);
  expect(said).toBe(analyze(`Help\n\n${CONFIRMED}`, knowledge).reply);
  expect(last.cases).toMatchObject([{ case: 101, verdict: "diagnosed", reply: said, revision: knowledge.revision }]);
});

test("says nothing to an unrelated topic, and records that", () => {
  const { wrote, last } = play(["How do I change the logo?"]);
  expect(wrote).toEqual([]);
  expect(last.cases).toMatchObject([{ verdict: "unrelated", reply: null }]);
});

describe("whose posts make a case", () => {
  test.each([
    ["a topic that staff open", [staff(CONFIRMED)], `reply to 1: ${DENIED}`],
    ["a me-too with its own output, whose cause differs", [LIKELY, by("other", ME_TOO)], `reply to 3: ${DENIED}`],
    ["a me-too in an unrelated topic", ["How do I change the logo?", by("other", ME_TOO)], `reply to 2: ${DENIED}`],
    [
      "a me-too with an attached log",
      [LIKELY, attach("Same here.", { text: DENIED_LOG }, { author: "other" })],
      `reply to 3: ${DENIED}`,
    ],
    [
      "a me-too that quotes the opener",
      [LIKELY, by("other", `${quote(DNS_LOG)}\n${INIT_CRASH.replace("11m", "3h")}`)],
      "reply to 3: asks",
    ],
    ["a me-too after the solution", [OPEN, topic({ solution: 2 }), by("other", ME_TOO)], `reply to 3: ${DENIED}`],
    ["an opener whose failure shows only later", ["Nothing works.", CONFIRMED], `reply to 2: ${DENIED}`],
    [
      "a topic in which someone copied a marker",
      [[CONFIRMED, by("other", "Hi", { marker: play([CONFIRMED]).post(2).marker })]],
      `reply to 1: ${DENIED}`,
    ],
  ])("answers %s", (_name, steps, expected) => {
    expect(play(steps).wrote).toEqual([expected]);
  });

  test.each([
    ["a +1", by("other", "+1, my redis-ha does not start either")],
    ["advice", by("other", "Your Redis log should say Could not resolve the announce ip for this pod, if it is DNS.")],
    ["a volunteer's healthy pods", by("other", `It should look like this:\n${HEALTHY}`)],
    ["the opener's lines, pasted again", by("other", `Look at this part:\n${DNS_LOG}\n${INIT_CRASH}`)],
    ["the opener's lines in a quote", by("other", `${quote(LIKELY)}\nSame here with Redis.`)],
    ["the opener's lines behind `>`", by("other", `${DNS_LOG.replace(/^/gm, "> ")}\n\nSame here with Redis.`)],
    ["a reply by staff", staff(ME_TOO)],
    ["a whisper", whisper(ME_TOO)],
    ["a hidden post", by("other", ME_TOO, { hidden: true })],
  ])("says nothing to %s", (_name, post) => {
    expect(play([LIKELY, post]).wrote).toEqual([]);
  });

  test("keeps two people's evidence apart", () => {
    const { wrote } = play([OPEN, by("other", ME_TOO), DNS_LOG]);
    expect(wrote).toEqual([`reply to 5: ${DNS}`]);
  });

  test("takes no evidence from the opener's whisper", () => {
    expect(play([staff(OPEN), whisper(DENIED_LOG)]).wrote).toEqual([]);
  });
});

describe("where it stays out", () => {
  const post = attach(OPEN, { text: DENIED_LOG });

  test.each([
    ["its own topic", [{ ...post, author: "podmedic" }]],
    ["a private message", [post, topic({ private: true })]],
    ["a hidden post", [{ ...post, hidden: true }]],
    ["a deleted post", [{ ...post, deleted: true }]],
    ["a closed topic", [post, staff("@podmedic reanalyze"), topic({ closed: true })]],
    ["an archived topic", [post, topic({ archived: true })]],
    ["another category", [post, (talk) => Object.assign(talk.settings, { categories: [2] })]],
    ["a case quiet for over a week, which a +1 does not wake", [post, wait(8 * DAY), by("other", "+1")]],
    ["a case opened before the solution", [post, by("other", "Try this."), topic({ solution: 2 })]],
  ])("%s, of which it fetches no file", (_name, steps) => {
    expect(play([steps]).last).toMatchObject({ writes: [], opened: [] });
  });

  test.each([
    "[Solved] Redis is down",
    "Redis is down (resolved)",
    "SOLVED Redis is down",
    "Redis is down - fixed",
    "【已解决】Redis 起不来",
    "Redis 起不来，已解决",
  ])("the title %s", (title) =>
    expect(play([CONFIRMED, by("other", ME_TOO.replace("-0", "-1"))], { title }).thread.posts).toHaveLength(2),
  );

  test.each(["The name cannot be resolved", "[unsolved] Redis is down", "Fixed IP for Redis", "Redis 起不来，未解决"])(
    "but not the title %s",
    (title) => expect(play([CONFIRMED], { title }).wrote).toHaveLength(1),
  );

  test("a solution also ends a me-too from before it", () => {
    const steps = [
      LIKELY,
      by("other", INIT_CRASH.replace("11m", "3h")),
      topic({ solution: 4 }),
      by("other", DENIED_LOG),
    ];
    expect(play(steps).wrote).toEqual([]);
  });

  test("an old case wakes when its author writes", () => {
    expect(play([OPEN, wait(30 * DAY), DENIED_LOG]).wrote).toEqual([`reply to 3: ${DENIED}`]);
  });
});

describe("never twice", () => {
  const hold = (talk) => {
    remove(2)(talk);
    talk.record.claims["answer-101"] = { state: "held" };
  };

  test.each([
    ["its reply was deleted", [CONFIRMED, remove(2)]],
    ["its reply was deleted, and the post edited", [CONFIRMED, remove(2), edit(1, LIKELY)]],
    ["its reply was deleted, and new output shows the same", [CONFIRMED, remove(2), INIT_CRASH.replace("11m", "3h")]],
    ["its reply awaits approval", [CONFIRMED, hold, "Anyone?"]],
    ["a moderator edited its reply, and the post changes", [CONFIRMED, edit(2, "Check the volume."), edit(1, LIKELY)]],
    ["a moderator took out the marker", [CONFIRMED, [change(2, { marker: null }), loseRecord], edit(1, LIKELY)]],
    ["the record is lost", [CONFIRMED, loseRecord]],
    ["the knowledge has changed", [[know(without(DENIED)), CONFIRMED], know(knowledge), "Thanks"]],
    [
      "new knowledge would answer a post that it passed over",
      [[know({ ...without(DENIED), states: new Map() }), CONFIRMED], know(knowledge), by("other", "+1")],
    ],
    [
      "the knowledge has changed since a harmless edit",
      [[know(without(DENIED)), CONFIRMED], edit(1, `${CONFIRMED}\n\nThanks`), know(knowledge)],
    ],
    ["dry-run has given way to reply", [[mode("dry-run"), CONFIRMED], mode("reply"), by("other", "+1")]],
    [
      "whisper has given way to reply",
      [
        [mode("whisper"), CONFIRMED],
        [mode("reply"), loseRecord],
      ],
    ],
  ])("writes nothing when %s", (_name, steps) => {
    for (let end = 2; end <= steps.length; end += 1) expect(play(steps.slice(0, end)).wrote).toEqual([]);
  });

  test("gives a different diagnosis in full after a deleted reply", () => {
    expect(play([OPEN, remove(2), DENIED_LOG]).wrote).toEqual([`reply to 3: ${DENIED}`]);
  });

  test.each([
    ["was deleted", remove(2)],
    ["awaits approval", hold],
  ])("tries that diagnosis again when its write fails, and the reply before it %s", (_name, lose) => {
    const talk = play([OPEN, lose]);
    talk.add({ text: DENIED_LOG });
    talk.run(() => false);
    talk.run(() => false);
    expect(talk.run()).toEqual([`reply to 3: ${DENIED}`]);
  });

  test("does not repost a deleted reply because the answer to a command failed", () => {
    const talk = play([CONFIRMED, remove(2)]);
    talk.add({ text: INIT_CRASH.replace("11m", "3h") });
    talk.add(staff("@podmedic reanalyze"));
    talk.run(() => false);
    expect(talk.run()).toEqual(["reply to 4: re:reanalyze"]);
  });

  test("uses the key of a reply that may yet land, though more posts have come", () => {
    const talk = createTalk();
    for (const text of [OPEN, DENIED_LOG]) talk.add({ text });
    talk.record.claims["answer-101"] = { state: "pending", until: 0, token: "t" };
    expect(talk.plan().writes).toMatchObject([{ marker: { key: "answer-101", faults: [DENIED] } }]);
  });

  test("plans a reply again while it waits", () => {
    const talk = createTalk();
    talk.add({ text: CONFIRMED });
    talk.run(() => false);
    expect(talk.run()).toEqual([`reply to 1: ${DENIED}`]);
  });
});

describe("attachments", () => {
  test("are read as part of their post, and fetched only while it needs an answer", () => {
    const talk = play([attach(OPEN, { text: DENIED_LOG })]);
    expect(talk.wrote).toEqual([`reply to 1: ${DENIED}`]);
    expect(talk.plan().opened).toEqual([]);
  });

  test.each([
    ["a first post", [attach(OPEN, { state: "unreadable", reason: "unavailable" })]],
    ["a later post", [OPEN, attach("Here it is.", { state: "unreadable", reason: "too-large" })]],
  ])("one that cannot be read in %s is named, with a request to paste it", (_name, steps) => {
    expect(play(steps).said).toMatch(/could not \w+ `init\.log`.*Please paste/);
  });

  test("a file's name stays text", () => {
    const { said } = play([attach(OPEN, { name: "@all password=hunter22", state: "unreadable", reason: "not-text" })]);
    expect(said).toContain("`@all password=******`");
  });

  test("says when it read only a file's ends", () => {
    expect(play([attach(OPEN, { text: DENIED_LOG, cut: true })]).said).toContain(
      "only the start and the end of `init.log`",
    );
  });

  test("reads about 1 MB of a case, the first post and the newest, and says so", () => {
    const filler = "This is a long line of words that proves nothing at all.\n".repeat(2000);
    const { wrote, said } = play([[OPEN, DNS_LOG.replace("-0", "-1"), ...Array(12).fill(filler), DENIED_LOG]]);
    expect(wrote).toEqual([`reply to 15: ${DENIED}`]);
    expect(said).toContain("I read the first and the newest");
  });
});

test("dry-run records what it would have said", () => {
  const { record } = play([CONFIRMED], { mode: "dry-run" });
  expect(record.cases).toMatchObject([{ verdict: "diagnosed", reply: expect.stringContaining("Diagnosis") }]);
});

test("finds the three cases among 200 posts", () => {
  const chatter = (from) =>
    Array.from({ length: 98 }, (_, at) => by(`member${from + at}`, `+1, Redis again\n${DNS_LOG}`));
  const late = by("late", INIT_CRASH.replace("11m", "3h"));
  const { wrote, thread } = play([[LIKELY, ...chatter(0), by("other", ME_TOO), ...chatter(100), late, "Anyone?"]]);
  expect(thread.posts).toHaveLength(203);
  expect(wrote).toEqual([`reply to 1: ${DNS}`, `reply to 100: ${DENIED}`, "reply to 199: asks"]);
});
