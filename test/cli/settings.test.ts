import { expect, test } from "vitest";
import { describeDiscourse } from "../../bot/forum/index.ts";
import { parseTopic } from "../../cli/posts/topic.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";

const forum = {
  DISCOURSE_URL: "https://forum.test/forum/",
  DISCOURSE_API_KEY: "key",
  DISCOURSE_API_USERNAME: "podmedic",
};
const findTopic = (topic) => parseTopic(topic, describeDiscourse("https://forum.test/forum")).topicId;
const parse = (environment) => parseSettings(settingsSchema, { ...forum, ...environment });

test("fills in the defaults", () => {
  expect(parse({})).toMatchObject({
    DISCOURSE_URL: "https://forum.test/forum",
    DISCOURSE_REQUESTS_PER_MINUTE: 40,
    HOST: "127.0.0.1",
    PODMEDIC_MODE: "reply",
    PODMEDIC_CATEGORIES: null,
    PODMEDIC_DATA_DIR: ".podmedic",
    PODMEDIC_SWEEP_SECONDS: 60,
    PODMEDIC_REPLIES_PER_HOUR: 60,
  });
});

test("a language model's address needs the model's name", () => {
  expect(() => parse({ PODMEDIC_LLM_URL: "http://localhost/v1" })).toThrow("PODMEDIC_LLM_MODEL is missing");
});

test("reads lists", () => {
  expect(
    parse({ PODMEDIC_CATEGORIES: "4, 7", REDIS_URL: "redis://main", REDIS_SENTINELS: "a:1, [::1]:2" }),
  ).toMatchObject({
    PODMEDIC_CATEGORIES: [4, 7],
    REDIS_SENTINELS: [
      { host: "a", port: 1 },
      { host: "::1", port: 2 },
    ],
  });
});

test.each([
  ["DISCOURSE_URL", "forum.test"],
  ["DISCOURSE_URL", "https://user:s3cret@forum.test"],
  ["DISCOURSE_API_KEY", "s3cret key"],
  ["DISCOURSE_API_USERNAME", "@podmedic"],
  ["DISCOURSE_REQUESTS_PER_MINUTE", "0"],
  ["REDIS_URL", "localhost:6379"],
  ["REDIS_URL", "redis://:s3cret%@host"],
  ["REDIS_URL", "redis://host/name"],
  ["REDIS_SENTINELS", "a:26379"],
  ["REDIS_CA_FILE", "no-such-file"],
  ["PODMEDIC_LLM_URL", "localhost:11434"],
  ["PODMEDIC_LLM_KEY", "Bearer s3cret"],
  ["PORT", "70000"],
  ["PODMEDIC_MODE", "loud"],
  ["PODMEDIC_CATEGORIES", "support"],
  ["PODMEDIC_KNOWLEDGE_DIR", "no-such-folder"],
  ["PODMEDIC_SWEEP_SECONDS", "1.5"],
])("names %s when it is %s, and gives away no secret", (name, value) => {
  expect(() => parse({ [name]: value })).toThrow(`\n  ${name} `);
  expect(() => parse({ [name]: value })).not.toThrow("s3cret");
});

test.each([
  "42",
  "https://forum.test/forum/t/42",
  "https://forum.test/forum/t/42/3",
  "https://forum.test/forum/t/3-pods-down/42/3?u=a",
])("finds topic 42 in %s", (topic) => expect(findTopic(topic)).toBe(42));

test.each([
  "0",
  "help",
  "https://other.test/forum/t/42",
  "https://forum.test/forum/c/42",
  "https://forum.test/forum/t/title",
])("finds no topic in %s", (topic) => expect(() => findTopic(topic)).toThrow("neither"));
