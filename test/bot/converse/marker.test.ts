import { expect, test } from "vitest";
import { readMarkers } from "../../../bot/converse/history/topic-markers.ts";
import { readMarker, withMarker } from "../../../bot/converse/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { makePost, makeRecord, makeThread } from "../../support/threads.ts";

const scope = { botName: "podmedic" };
const marker = {
  kind: "answer",
  key: "answer-101",
  case: 101,
  evidence: "0123",
  findings: [{ id: "cluster-dns-failure", confidence: "likely" }],
  requests: ["pods"],
  command: null,
};
const own = (fields = {}) => makePost({ author: "PodMedic", ...withMarker("Check the DNS.", marker), ...fields });

function readInTopic(post, known = knowledge) {
  const thread = makeThread({ posts: [post] });
  return readMarkers({ thread, record: makeRecord(), knowledge: known, settings: scope }).markers.get(post.number);
}

test("reads back what was written", () => {
  expect(readInTopic(own())).toMatchObject({ ...marker, intact: true });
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

test("keeps every field, in about a hundred characters", () => {
  const full = {
    ...marker,
    key: "answer-1234567",
    case: 1234500,
    evidence: "0123abcd",
    findings: ["disk-full", "oom-killed", "pvc-unbound"].map((id) => ({ id, confidence: "possible" })),
    faults: ["disk-full"],
    requests: ["pods", "events", "redis-log"],
    tried: ["oom-killed"],
    read: { to: 1234567, posts: 4, output: true },
    language: "zh",
    move: "climbed",
    rung: 2,
    handover: "no-access",
    approved: true,
  };
  const content = withMarker("Check the DNS.", full);
  expect(content.marker).toMatch(/^[\w-]{1,110}$/);
  expect(readInTopic(own(content))).toMatchObject(full);
});

test("gives every cause and every kind of evidence a hash of its own", () => {
  const ids = [...knowledge.causes.keys(), ...knowledge.evidence.keys()];
  expect(readInTopic(own(withMarker("", { ...marker, requests: ids }))).requests).toEqual(ids);
});

test("keeps a cause that the knowledge has lost, through an edit", () => {
  const without = readInTopic(own(), { ...knowledge, causes: new Map() });
  expect(readInTopic(own(withMarker("Edited.", without))).findings).toEqual(marker.findings);
});

test("goes by who edited the post, on a forum that changes its text", () => {
  expect(readMarker(own({ text: "Rebuilt from HTML.", editedByOther: false }), scope).intact).toBe(true);
  expect(readMarker(own({ editedByOther: true }), scope).intact).toBe(false);
});

test("finds the key of a later compact format, and will not edit that post", () => {
  const later = own().marker.replace(/^2/, "3").replace("_answer-", "_more_answer-");
  expect(readMarker(own({ marker: later }), scope)).toMatchObject({ key: marker.key, intact: false });
});
