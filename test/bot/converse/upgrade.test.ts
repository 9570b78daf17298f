import { describe, expect, test } from "vitest";
import { DENIED, DENIED_LOG, DNS, LOOP_LOG, ME_TOO, NODES, OPEN } from "../../support/output.ts";
import { readReleasedTopics, released } from "../../support/released-topics.ts";
import { by, loseRecord, mergeIntoAnother, play, staff } from "../../support/talk.ts";

describe.each([1, 2])("with markers of format %i", (format) => {
  const names = Object.keys(readReleasedTopics(format));

  test.each(names)("an upgrade alone writes nothing in a topic left %s", (name) => {
    expect(play([released(format, name)]).wrote).toEqual([]);
    expect(play([released(format, name), by("other", "+1")]).wrote).toEqual([]);
  });

  // Only the record shows that the last posts of these two were read, since they got no reply.
  test.each(names.filter((name) => name !== "ignored" && name !== "solved"))(
    "nor in one left %s whose record is lost",
    (name) => {
      expect(play([[released(format, name), loseRecord]]).wrote).toEqual([]);
    },
  );

  test.each([
    ["waiting", DENIED_LOG, [`reply to 3: ${DENIED}`]],
    ["likely", LOOP_LOG, [`reply to 3: ${DNS}`]],
    ["likely", staff("@podmedic wrong"), ["edit 2: withdrawn", "reply to 3: re:wrong"]],
    ["withdrawn", "So what is it, then?", []],
    ["muted", DENIED_LOG, []],
  ])("a case left %s goes on from there", (name, post, wrote) => {
    expect(play([released(format, name), post]).wrote).toEqual(wrote);
  });

  test("a follow-up does not repeat the released reply", () => {
    const { said } = play([released(format, "likely"), NODES]);
    expect(said).toContain("Still the likely cause");
    expect(said).not.toContain("**Fix**");
  });

  test("a released mute covers its whole topic", () => {
    expect(play([released(format, "muted"), by("other", ME_TOO)]).wrote).toEqual([]);
  });

  test("a released mute that is merged into another topic covers only the case that came with it", () => {
    const merge = mergeIntoAnother(by("host", OPEN));
    const talk = play([released(format, "muted"), merge, [DENIED_LOG, by("other", ME_TOO)]]);
    expect(talk.wrote).toEqual([`reply to 8: ${DENIED}`]);
  });
});

test("an upgrade alone hands nothing over", () => {
  expect(play([released(1, "ignored")]).case).toMatchObject({ state: "diagnosed", cause: DENIED, handover: null });
});

test.each([
  [1, "capped", DENIED_LOG, [`reply to 7: ${DENIED}`]],
  [1, "capped", "Any news?", []],
  [2, "confirmed", "I did that and nothing changed.", [`reply to 3: ${DENIED} rung 1`]],
  [2, "climbed", "Still failing.", ["reply to 5: handover (stuck)"]],
  [2, "handed-over", "Can I talk to a human?", []],
  [2, "superseded", "Any news?", []],
  [2, "solved", "Thanks again.", []],
])("a case that format %i left %s goes on from there", (format, name, post, wrote) => {
  expect(play([released(format, name), post]).wrote).toEqual(wrote);
});
