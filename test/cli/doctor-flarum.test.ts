import nock from "nock";
import { expect, test } from "vitest";
import { describeForum } from "../../bot/forum/index.ts";
import { checkForum } from "../../cli/commands/doctor/forum.ts";
import { runSelfTest } from "../../cli/commands/doctor/self-test.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { openRecorded } from "../bot/forum/flarum/harness.ts";
import { playRecording } from "../bot/forum/flarum/recordings.ts";

const FLARUM = { FLARUM_URL: "https://forum.test", FLARUM_API_KEY: "key", FLARUM_API_USERNAME: "podmedic" };
const byName = (checks) => Object.fromEntries(checks.map(({ name, result, detail }) => [name, `${result}: ${detail}`]));

/** The home page and its script are not among the recordings. They are written as Flarum's source builds them. */
async function check(recording, changes = {}, extensions = ["flarum-tags", "flarum-markdown"]) {
  const { url, apiKey } = await playRecording(recording);
  const script = ["flarum.core={}", ...extensions.map((name) => `flarum.extensions['${name}']=module.exports`)];
  const page = `<script src="${url}/assets/forum.js?v=5d1c0a7b"></script>`;
  nock(url).get("/").optionally().reply(200, page);
  nock(url).get("/assets/forum.js?v=5d1c0a7b").optionally().reply(200, script.join(";\n"));
  const environment = { ...FLARUM, FLARUM_URL: url, FLARUM_API_KEY: apiKey, ...changes };
  return byName(await checkForum(parseSettings(settingsSchema, environment)));
}

async function selfTest(recording) {
  const { forum, url, topicId } = await openRecorded(recording);
  const scope = { profile: describeForum({ name: "Flarum", url }), botName: "podmedic", categories: null };
  return byName(
    await runSelfTest({ forum, scope, topicId, marker: "test-1", needsWhispers: false, checkDelivery: null }),
  );
}

test.each([
  [{ DISCOURSE_URL: "https://other.test" }, /FLARUM_URL is set beside DISCOURSE_URL/],
  [{ PODMEDIC_MODE: "whisper" }, /PODMEDIC_MODE cannot be whisper.*dry-run/],
  [{ FLARUM_API_KEY: undefined, PORT: "x" }, /FLARUM_API_KEY is missing[\s\S]*PORT must be/],
  [{ FLARUM_API_KEY: "key;userId=1" }, /FLARUM_API_KEY must be the key alone, with no userId$/],
  [{ FLARUM_STAFF_GROUPS: "Mods" }, /FLARUM_STAFF_GROUPS must be group ids/],
])("the settings %j are refused", (changes, message) => {
  expect(() => parseSettings(settingsSchema, { ...FLARUM, ...changes })).toThrow(message);
});

test("missing rights to edit and download are warnings that say what they cost", async () => {
  const report = await check("doctor-member");
  expect(report).toMatchObject({
    Editing: expect.stringMatching(/^warning: .*posting another.*Indefinitely/),
    Files: expect.stringMatching(/^warning: .*paste/),
    Tags: expect.stringContaining("2 (Install)"),
    Staff: expect.stringMatching(/^ok: It obeys 1 \(Admins\), 4 \(Mods\)/),
  });
  expect(Object.values(report).filter((row) => row.startsWith("FAILED"))).toEqual([]);
});

test("with those rights every check passes", async () => {
  expect(Object.values(await check("doctor-trusted")).filter((row) => !row.startsWith("ok"))).toEqual([]);
});

test("a forum without the Markdown extension fails, with nothing posted", async () => {
  expect((await check("doctor-trusted", {}, ["flarum-tags"])).Markdown).toMatch(/^FAILED: Enable the Markdown/);
});

test("a wrong name, tag and staff group are each named", async () => {
  const changes = { FLARUM_API_USERNAME: "helper", PODMEDIC_CATEGORIES: "2,9", FLARUM_STAFF_GROUPS: "3" };
  expect(await check("doctor-member", changes)).toMatchObject({
    Account: expect.stringMatching(/^FAILED: .*Set FLARUM_API_USERNAME to podmedic/),
    Tags: expect.stringMatching(/^FAILED: PODMEDIC_CATEGORIES names 9,/),
    Staff: expect.stringMatching(/^FAILED: FLARUM_STAFF_GROUPS names 3,/),
  });
});

test("a wrong key is caught, though Flarum answers 200", async () => {
  expect((await check("doctor-wrong-key", { FLARUM_API_KEY: "wrong" })).Key).toMatch(
    /^FAILED: .*guest.*FLARUM_API_KEY/,
  );
});

test("--write posts, reads its marker, edits and hides its post", async () => {
  const report = await selfTest("self-test");
  expect(Object.keys(report)).toEqual(["Topic", "Post", "Marker", "Edit", "Tidy up"]);
  expect(Object.values(report).filter((row) => !row.startsWith("ok"))).toEqual([]);
});

test("--write names the Markdown extension when the marker shows as text, and still tidies up", async () => {
  expect(await selfTest("self-test-no-markdown")).toMatchObject({
    Marker: expect.stringMatching(/^FAILED: .*Markdown extension/),
    "Tidy up": "ok: It removed what it posted.",
  });
});

test("--write names the permission when the reply is held", async () => {
  expect((await selfTest("self-test-held")).Post).toMatch(/^FAILED: .*without approval/);
});
