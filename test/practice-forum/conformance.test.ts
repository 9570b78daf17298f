import { existsSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { beforeEach, expect, it } from "vitest";
import { answer, question, receiveWebhooks, startForum } from "./harness.ts";

const reference = new URL("../../../shared/reference/discourse/", import.meta.url);

beforeEach(({ skip }) => skip(!existsSync(reference), "needs Discourse's schemas in ../shared/reference/discourse"));

// The schemas' types come from one example each, so a field that was null or set there has a wrong type.
const CORRECTED_TYPES = {
  reply_to_post_number: ["integer", "null"],
  reviewable_id: ["integer", "null"],
};

function readSchema(name) {
  const { responses } = JSON.parse(readFileSync(new URL(`schemas/${name}.json`, reference), "utf8"), (key, value) => {
    // Plug-ins and `include_raw` add fields that the schemas forbid.
    if (key === "additionalProperties") return undefined;
    return Object.hasOwn(CORRECTED_TYPES, key) ? { type: CORRECTED_TYPES[key] } : value;
  });
  return responses[200];
}

async function startBusyTopic(options = {}) {
  const started = await startForum(options);
  started.forum.openTopic(question);
  started.forum.reply(1, { raw: answer, author: "podmedic", replyTo: 1 });
  return started;
}

it.each(
  [
    ["get-topic", ({ get }) => get("/t/1.json?include_raw=true")],
    ["get-topic-posts", ({ get }) => get("/t/1/posts.json?post_ids[]=1&post_ids[]=2")],
    ["latest-posts", ({ get }) => get("/posts.json")],
    ["create-post", ({ create }) => create({ raw: `${answer} And its log.` })],
    ["update-post", ({ edit }) => edit(2, { raw: `${answer} Thanks.` })],
  ].flatMap(([name, call]) => [true, false].map((botIsStaff) => [name, botIsStaff, call])),
)("answers as the schema %s says (staff: %s)", async (name, botIsStaff, call) => {
  const started = await startBusyTopic({ botIsStaff });
  started.forum.solve(2);
  started.forum.reply(1, { raw: answer, author: "moderator", whisper: true });
  const { status, body } = await call(started);
  const validate = new Ajv({ strict: false, allErrors: true }).compile(readSchema(name));
  validate(body);
  expect([status, validate.errors]).toEqual([200, null]);
});

// Plug-ins' fields, and those that only some users have.
const OPTIONAL = /akismet|reaction|cakedate|birthdate|zendesk|calendar|title_is_group|user_status|reply_to_user/;

/** Paths at which the payload lacks a captured field or has another type. Null fits any type. */
function differences(captured, sent, path = "") {
  if (sent === undefined) return [path];
  if (captured === null || sent === null) return [];
  if (typeof captured !== typeof sent || Array.isArray(captured) !== Array.isArray(sent)) return [path];
  // Tags were strings when these were captured, and are objects now.
  if (typeof captured !== "object" || /\.tags/.test(path)) return [];
  return Object.keys(captured)
    .filter((key) => !OPTIONAL.test(key))
    .flatMap((key) => differences(captured[key], sent[key], `${path}.${key}`));
}

it.each([
  ...["created", "edited", "destroyed", "recovered"].flatMap((verb) => [`post_${verb}`, `topic_${verb}`]),
  "accepted_solution",
  "ping",
])("sends %s as Discourse did", async (event) => {
  const captured = JSON.parse(readFileSync(new URL(`webhooks/${event}.json`, reference), "utf8"));
  const { forum } = await startBusyTopic();
  const received = await receiveWebhooks(forum);
  forum.openTopic(question);
  forum.edit(2, { raw: `${answer} Thanks.` });
  forum.edit(1, { raw: answer, title: "A new title" });
  forum.solve(2);
  forum.deletePost(1);
  forum.recoverPost(1);
  await forum.ping();
  await forum.webhooksSettled();

  const { headers, body } = received.find((hook) => hook.event === event);
  const type = captured.headers["X-Discourse-Event-Type"];
  expect(Object.keys(headers)).toEqual(
    expect.arrayContaining(Object.keys(captured.headers).map((name) => name.toLowerCase())),
  );
  expect([headers["x-discourse-event-type"], Object.keys(body)]).toEqual([type, [type]]);
  expect(differences(captured.body, body)).toEqual([]);
  expect(body[type].deleted_at).toBe(captured.body[type].deleted_at);
});
