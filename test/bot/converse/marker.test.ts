import { expect, test } from "vitest";
import { readMarker, seal } from "../../../bot/converse/index.ts";
import { makePost } from "../../support/threads.ts";

const scope = { botName: "podmedic" };
const marker = {
  kind: "answer",
  key: "answer-101",
  case: 101,
  evidence: "0123",
  findings: [{ id: "some-cause", confidence: "likely" }],
  requests: ["pods"],
  command: null,
  revision: "abc",
};
const own = (fields = {}) => makePost({ author: "PodMedic", ...seal("Check the DNS.", marker), ...fields });

test("reads back what was sealed", () => {
  expect(readMarker(own(), scope)).toMatchObject({ ...marker, intact: true });
});

test("stays intact when the forum changes only spaces", () => {
  expect(readMarker(own({ text: "Check\u00a0the  DNS.\n" }), scope)?.intact).toBe(true);
});

test("is not intact once the words have changed", () => {
  expect(readMarker(own({ text: "Check the CNI." }), scope)?.intact).toBe(false);
});

test.each([
  ["someone else's post", { author: "asker" }],
  ["a post with none", { marker: null }],
  ["a damaged one", { marker: "e30x" }],
])("finds no marker in %s", (_name, fields) => {
  expect(readMarker(own(fields), scope)).toBeNull();
});

const stored = (fields) =>
  Buffer.from(JSON.stringify({ ...marker, text: "b712308bbd0935b5", ...fields })).toString("base64url");

test("opens a marker of format 1", () => {
  expect(readMarker(own({ marker: stored({ v: 1 }) }), scope)).toMatchObject({ ...marker, intact: true });
});

test("knows a later release's post, and will not edit it", () => {
  expect(readMarker(own({ marker: stored({ v: 99, more: 1 }) }), scope)).toMatchObject({
    key: marker.key,
    intact: false,
  });
});
