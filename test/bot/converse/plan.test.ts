import { expect, test } from "vitest";
import { seal } from "../../../bot/converse/marker.ts";
import { plan, selectPostsToOpen } from "../../../bot/converse/plan.ts";
import { failing, knowledge, unrelated } from "../../support/stage.ts";
import { makePost, makeRecord, makeThread, NOW } from "../../support/threads.ts";

const DAY = 24 * 3_600_000;

function run({ post = {}, thread = {}, later = [], record = {}, settings = {} } = {}) {
  const posts = [makePost({ text: failing.raw, ...post }), ...later];
  const whole = makeThread({ title: failing.title, posts, ...thread });
  const all = { botName: "podmedic", categories: null, mode: "reply", now: NOW, ...settings };
  return {
    ...plan(whole, makeRecord(record), knowledge, all),
    opened: selectPostsToOpen(whole, makeRecord(record), all),
  };
}

const [answer] = run().writes;
const posted = makePost({ number: 2, author: "podmedic", ...seal(answer.text, answer.marker) });

test("answers a failing first post, and records the case", () => {
  const { writes, cases, opened } = run();
  expect(writes).toMatchObject([
    { action: "create", replyTo: 1, whisper: false, marker: { kind: "answer", case: 101 } },
  ]);
  expect(cases).toMatchObject([{ case: 101, verdict: "diagnosed", reply: answer.text, revision: knowledge.revision }]);
  expect(opened).toHaveLength(1);
});

test("whispers in whisper mode", () => {
  expect(run({ settings: { mode: "whisper" } }).writes).toMatchObject([{ whisper: true }]);
});

test("answers an old topic when asked to", () => {
  expect(run({ settings: { now: NOW + 30 * DAY }, record: { reanalysis: "id" } }).writes).toHaveLength(1);
});

test("says nothing to an unrelated topic", () => {
  const { writes, cases } = run({ post: { text: unrelated.raw }, thread: { title: unrelated.title } });
  expect(writes).toEqual([]);
  expect(cases).toMatchObject([{ verdict: "unrelated", reply: null }]);
});

test.each([
  ["its own topic", { post: { author: "podmedic" } }],
  ["a private message", { thread: { private: true } }],
  ["a whisper", { post: { kind: "whisper" } }],
  ["a hidden post", { post: { hidden: true } }],
  ["a deleted post", { post: { deleted: true } }],
  ["a closed topic", { thread: { closed: true } }],
  ["an archived topic", { thread: { archived: true } }],
  ["another category", { settings: { categories: [2] } }],
  ["a case quiet for over a week", { settings: { now: NOW + 8 * DAY } }],
  ["a topic that it has answered", { later: [posted] }],
  ["a topic whose answer a moderator rewrote", { later: [{ ...posted, marker: null }] }],
  ["a topic whose answer was deleted", { record: { claims: { [answer.marker.key]: { state: "posted", postId: 9 } } } }],
  ["a topic whose answer awaits approval", { record: { claims: { [answer.marker.key]: { state: "held" } } } }],
])("stays out of %s, and fetches none of its files", (_name, given) => {
  expect(run(given)).toMatchObject({ writes: [], opened: [] });
});

test("is not put off by a marker that someone copied", () => {
  expect(run({ later: [{ ...posted, author: "someone" }] }).writes).toHaveLength(1);
});
