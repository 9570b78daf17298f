import { expect, test } from "vitest";
import { readMarker } from "../../../bot/converse/index.ts";
import { splitMarker } from "../../../bot/forum/discourse/index.ts";
import { caseRecordSchema, claimSchema, outcomeSchema } from "../../../bot/store/index.ts";
import { CONFIRMED, DENIED_LOG } from "../../support/output.ts";
import { play } from "../../support/talk.ts";
import { makePost } from "../../support/threads.ts";

// Format 1, as forums and Redis hold it. Every release must open these samples, so they are never to be changed.
const ANSWER = `Check the DNS.

<!-- podmedic eyJ2IjoxLCJraW5kIjoiYW5zd2VyIiwia2V5IjoiYW5zd2VyLTEwMSIsImNhc2UiOjEwMSwiZXZpZGVuY2UiOiI0NDAzNWZmYWMyMWM1ZGNhIiwiZmluZGluZ3MiOlt7ImlkIjoic29tZS1jYXVzZSIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImZhdWx0cyI6WyJzb21lLWNhdXNlIl0sInJlcXVlc3RzIjpbInBvZHMiXSwicmVhZCI6eyJ0byI6MTAxLCJwb3N0cyI6MSwib3V0cHV0IjpmYWxzZX0sImxhbmd1YWdlIjoiemgiLCJzdW1tYXJ5IjpmYWxzZSwiYWRvcHRlZCI6ZmFsc2UsImNvbW1hbmQiOm51bGwsInJldmlzaW9uIjoiNDliZTZlZWYiLCJ0ZXh0IjoiYjcxMjMwOGJiZDA5MzViNSJ9 -->`;
const MUTE = `I will keep quiet.

<!-- podmedic eyJ2IjoxLCJraW5kIjoiY29tbWFuZCIsImtleSI6ImNvbW1hbmQtMTAzLW11dGUiLCJjYXNlIjpudWxsLCJldmlkZW5jZSI6IiIsImZpbmRpbmdzIjpbXSwiZmF1bHRzIjpbXSwicmVxdWVzdHMiOltdLCJyZWFkIjpudWxsLCJsYW5ndWFnZSI6ImVuIiwic3VtbWFyeSI6ZmFsc2UsImFkb3B0ZWQiOmZhbHNlLCJjb21tYW5kIjp7Im5hbWUiOiJtdXRlIiwicG9zdCI6MTAzfSwicmV2aXNpb24iOiI0OWJlNmVlZiIsInRleHQiOiJhMTJhYmVlYjQyZmIyZDgyIn0 -->`;
const CASE =
  '{"case":101,"postNumber":1,"author":"asker","evidence":"44035ffac21c5dca","revision":"49be6eef","verdict":"unrelated","findings":[],"requests":[],"reply":null,"feedback":[{"by":"moderator","note":"It is the disk.","findings":["some-cause"],"at":1772366400000}],"title":"Help","mode":"reply","delivery":"none","at":1772366400000}';
const OUTCOME =
  '{"at":1772366400000,"status":"done","detail":"Done.","writes":[{"case":101,"delivery":"posted","postId":102}]}';
const CLAIM = '{"state":"posted","postId":104}';

const OPENER = "My Redis does not start.";
const own = (raw) => ({ author: "podmedic", ...splitMarker(raw) });
const open = (raw) => readMarker(makePost(own(raw)), { botName: "podmedic" });

test("opens a stored answer, and does not give it again", () => {
  expect(open(ANSWER)).toMatchObject({
    kind: "answer",
    key: "answer-101",
    case: 101,
    findings: [{ id: "some-cause", confidence: "likely" }],
    faults: ["some-cause"],
    requests: ["pods"],
    read: { to: 101, posts: 1, output: false },
    language: "zh",
    intact: true,
  });
  expect(play([[OPENER, own(ANSWER)]]).wrote).toEqual([]);
});

test("opens a stored command answer, and obeys it", () => {
  expect(open(MUTE)).toMatchObject({ kind: "command", key: "command-103-mute", intact: true });
  expect(play([[OPENER, own(ANSWER), own(MUTE), DENIED_LOG]]).wrote).toEqual([]);
});

test("opens a stored record, and knows the posts that it dealt with", () => {
  const recorded = caseRecordSchema.parse(JSON.parse(CASE));
  expect(recorded).toMatchObject(JSON.parse(CASE));
  expect(outcomeSchema.parse(JSON.parse(OUTCOME))).toMatchObject(JSON.parse(OUTCOME));
  expect(play([OPENER]).wrote).toHaveLength(1);
  expect(play([[OPENER, (talk) => talk.record.cases.push(recorded)]]).wrote).toEqual([]);
});

test.each(["answer-101", "asked-101-103", "command-103-mute", "command-103-mute-101"])(
  "keeps quiet by the stored claim %s",
  (key) => {
    const claim = (talk) => Object.assign(talk.record.claims, { [key]: claimSchema.parse(JSON.parse(CLAIM)) });
    expect(play([[CONFIRMED, claim]]).wrote).toEqual([]);
  },
);
