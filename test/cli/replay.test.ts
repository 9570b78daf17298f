import { expect, test } from "vitest";
import { folderWith } from "../support/folders.ts";
import { DENIED, DENIED_LOG, OPEN } from "../support/output.ts";
import { launchPodmedic } from "../support/program.ts";

const asker = (raw) => ({ username: "asker", raw });
const THREAD = JSON.stringify({
  title: "Help",
  posts: [asker(OPEN), { username: "other", raw: "+1", likes: 2 }, asker(DENIED_LOG), asker("That worked, thanks.")],
});

async function replay(files, ...flags) {
  const program = launchPodmedic(["replay", ...flags, ...Object.keys(files)], {}, await folderWith(files));
  return { code: await program.exited, ...program.output };
}

test("prints a line of JSON for each thread, with a step for each post", async () => {
  const unrelated = JSON.stringify({ title: "Logo", posts: [asker("How do I change it?")] });
  const { code, stdout } = await replay({ "a.json": THREAD, "b.json": `\uFEFF${unrelated}` }, "--json");
  const [first, second] = stdout.trim().split("\n").map(JSON.parse);
  expect(code).toBe(0);
  expect(first.steps).toMatchObject([
    { reply: expect.stringContaining("No diagnosis yet"), state: "waiting" },
    { reply: null, state: "waiting" },
    { reply: expect.stringContaining("Diagnosis (confirmed)"), state: "diagnosed" },
    { reply: expect.stringContaining("works again"), state: "solved", requests: [] },
  ]);
  expect(first.steps[1].requests[0]).toEqual({
    id: "server-init-log",
    command: expect.stringContaining("config-init"),
  });
  expect(first.steps[2].findings[0]).toMatchObject({ id: DENIED, confidence: "confirmed" });
  expect(second).toEqual({ steps: [{ reply: null, state: "none", findings: [], requests: [] }] });
});

test("prints each reply and state for a reader", async () => {
  const { stdout } = await replay({ "a.json": THREAD });
  expect(stdout).toContain("--- After post 2 (state: waiting): no reply");
  expect(stdout).toContain("--- After post 3 (state: diagnosed)\nDiagnosis (confirmed)");
});

test.each([
  ["requirepass hunter22", "bad.json: not JSON"],
  ['{"posts":[{"username":"asker"}]}', "bad.json: posts.0.raw"],
  ['{"posts":[{"username":"podmedic","raw":""}]}', "people's posts only"],
])("refuses %s before it prints anything", async (text, message) => {
  const { code, stdout, stderr } = await replay({ "a.json": THREAD, "bad.json": text }, "--json");
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("hunter22");
});

test("marks a post that goes to the Inbox, whatever the case of its author's name", async () => {
  const posts = [asker(OPEN), { username: "Asker", raw: "Who maintains this chart?" }];
  const { steps } = JSON.parse((await replay({ "a.json": JSON.stringify({ posts }) }, "--json")).stdout);
  expect(steps.map(({ review }) => review)).toEqual([undefined, true]);
});
