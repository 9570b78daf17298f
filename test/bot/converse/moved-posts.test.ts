import { expect, test } from "vitest";
import { listFingerprints } from "../../../bot/converse/index.ts";
import { CONFIRMED, DENIED, DENIED_LOG, DNS, DNS_LOG, LIKELY, OPEN } from "../../support/output.ts";
import { by, createTalk, edit, mergeIntoAnother, play, staff } from "../../support/talk.ts";

const merge = mergeIntoAnother(by("host", "How do I change the logo?"));

test.each([
  ["its reply", [CONFIRMED, merge]],
  ["its withdrawal", [CONFIRMED, staff("@podmedic wrong"), merge]],
  ["its withdrawal after more words", [CONFIRMED, staff("@podmedic wrong"), merge, "So what is it, then?"]],
  ["its author's mute", [OPEN, "@podmedic mute", merge, DENIED_LOG]],
  ["a staff mute", [OPEN, staff("@podmedic mute"), merge, DENIED_LOG]],
])("a merged case keeps %s", (_name, steps) => {
  expect(play(steps).wrote).toEqual([]);
});

test("a merged case goes on, and follows edits", () => {
  expect(play([OPEN, merge, DNS_LOG]).wrote).toEqual([`reply to 4: ${DNS}`]);
  expect(play([OPEN, merge, edit(2, CONFIRMED)]).wrote).toEqual([`edit 3: ${DENIED}`]);
});

test("a merged staff mute does not silence the receiving topic, and staff can lift it there", () => {
  const muted = [OPEN, staff("@podmedic mute"), merge];
  expect(play([...muted, by("host", CONFIRMED)]).wrote).toEqual([`reply to 6: ${DENIED}`]);
  expect(play([...muted, staff("@podmedic unmute"), DENIED_LOG]).wrote).toEqual([`reply to 8: ${DENIED}`]);
});

/** Moves the first post alone into a new topic, and hands over what the store would find for it. */
function moveAlone(steps) {
  const source = play(steps);
  const talk = createTalk({ title: "Another title" });
  talk.add({ text: source.post(1).text, id: 900 });
  const found = listFingerprints(talk.thread);
  talk.record.restrictions = source.record.cases.flatMap(({ restriction }) =>
    found.includes(restriction?.fingerprint) ? restriction : [],
  );
  return talk;
}

test("a post that is moved alone keeps its withdrawal until new output comes", () => {
  const talk = moveAlone([LIKELY, staff("@podmedic wrong")]);
  expect(talk.run()).toEqual([]);
  talk.add({ text: DENIED_LOG, id: 901 });
  expect(talk.run()).toEqual([`reply to 2: ${DENIED}`]);
});

test("a post that is moved alone keeps its mute, and is otherwise answered", () => {
  expect(moveAlone([OPEN, "@podmedic mute"]).run()).toEqual([]);
  expect(moveAlone([OPEN, "@podmedic mute", "@podmedic unmute"]).run()).toEqual(["reply to 1: asks"]);
});
