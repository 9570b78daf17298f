import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { caseRecordSchema } from "../../../bot/store/index.ts";
import { DENIED, DENIED_LOG, DNS, LOOP_LOG, ME_TOO, NODES, OPEN } from "../../support/output.ts";
import { by, loseRecord, mergeIntoAnother, play } from "../../support/talk.ts";

// Topics as the first release left them: its posts, markers, claims and records. They are never to be changed.
const topics = JSON.parse(readFileSync(new URL("released-topics.json", import.meta.url), "utf8"));

const released = (name) => (talk) => {
  const { posts, claims, cases } = structuredClone(topics[name]);
  for (const post of posts) talk.add(post);
  Object.assign(talk.record, { claims, cases: cases.map((one) => caseRecordSchema.parse(one)) });
};

test.each(Object.keys(topics))("an upgrade alone writes nothing in a topic left %s", (name) => {
  expect(play([released(name)]).wrote).toEqual([]);
  expect(play([released(name), by("other", "+1")]).wrote).toEqual([]);
});

test.each(["waiting", "likely", "capped", "withdrawn", "muted"])("nor in one left %s whose record is lost", (name) => {
  expect(play([[released(name), loseRecord]]).wrote).toEqual([]);
});

test("an upgrade alone hands nothing over", () => {
  expect(play([released("ignored")]).case).toMatchObject({ state: "diagnosed", cause: DENIED, handover: null });
});

test.each([
  ["waiting", DENIED_LOG, [`reply to 3: ${DENIED}`]],
  ["likely", LOOP_LOG, [`reply to 3: ${DNS}`]],
  ["capped", DENIED_LOG, [`reply to 7: ${DENIED}`]],
  ["capped", "Any news?", []],
  ["withdrawn", "So what is it, then?", []],
  ["muted", DENIED_LOG, []],
])("a case left %s goes on from there", (name, post, wrote) => {
  expect(play([released(name), post]).wrote).toEqual(wrote);
});

test("a follow-up does not repeat the released reply", () => {
  const { said } = play([released("likely"), NODES]);
  expect(said).toContain("Still the likely cause");
  expect(said).not.toContain("**Fix**");
});

test("a released mute that is merged into another topic covers only the case that came with it", () => {
  const talk = play([released("muted"), mergeIntoAnother(by("host", OPEN)), [DENIED_LOG, by("other", ME_TOO)]]);
  expect(talk.wrote).toEqual([`reply to 8: ${DENIED}`]);
});
