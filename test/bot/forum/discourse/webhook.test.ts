import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createWebhookReader } from "../../../../bot/forum/discourse/index.ts";

const CAPTURED = new URL("../../../../../shared/reference/discourse/webhooks/", import.meta.url);

describe.skipIf(!existsSync(CAPTURED))("deliveries captured from real forums", () => {
  test.each([
    ["post_created", { state: "notice", notice: { change: "created", topicId: 501, categoryId: 7, private: false } }],
    ["post_edited", { notice: { change: "edited", topicId: 502 } }],
    ["post_recovered", { notice: { change: "edited", topicId: 503 } }],
    ["post_destroyed", { notice: { change: "removed", topicId: 504 } }],
    ["topic_edited", { notice: { change: "edited", post: null } }],
    ["topic_recovered", { notice: { change: "edited", post: null } }],
    ["topic_created", { state: "ignored" }],
    ["topic_destroyed", { notice: { change: "removed", post: null } }],
    ["accepted_solution", { notice: { change: "status", post: null } }],
    ["ping", { state: "ignored", ping: true }],
  ])("reads %s", (event, expected) => {
    const { headers, body } = JSON.parse(readFileSync(new URL(`${event}.json`, CAPTURED), "utf8"));
    const received = Object.fromEntries(new Headers(headers));
    const reader = createWebhookReader("example-webhook-secret", "https://forum.test");
    expect(reader.read(received, Buffer.from(JSON.stringify(body)))).toMatchObject(expected);
  });
});
