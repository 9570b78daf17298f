// Plays an admin who follows the manual, with the commands as its pages print them. It runs on node1, in a folder that
// holds the chart. Its argument is the built program, which stands in for `npx podmedic`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { samples, startPracticeForum } from "../../practice-forum/index.ts";
import { run, succeeded, until } from "../shell.ts";

const FORUM = { host: "10.77.0.11", port: 8080 };
const MODEL = { ...FORUM, port: 8081 };
const MAX_WAIT_SECONDS = 300;
const POST_EVERY_MS = 2000;

/** The lab has its own Redis image, and the bot's on one node. The forum's limits would only slow the trial. */
const LAB_VALUES = `  DISCOURSE_REQUESTS_PER_MINUTE: 1000
  PODMEDIC_REPLIES_PER_HOUR: 1000
  PODMEDIC_SWEEP_SECONDS: 10
redis: { image: "lab.invalid/redis:7.0.15" }
nodeSelector: { kubernetes.io/hostname: node2 }
`;

// Without its protections, the forum lets a doubled reply through.
const forum = await startPracticeForum({ replayProtection: false, duplicateProtection: false });
createServer((socket) => {
  pipeline(socket, connect(Number(new URL(forum.url).port), "127.0.0.1"), socket, () => {});
}).listen(FORUM);

/** The topics that must have exactly one reply. */
const answered: number[] = [];
let bot = "";

try {
  await step("installs, and passes its doctor", install);
  const inDryRun = await step("in a dry run, puts its answer in the Inbox", tryDryRun);
  await step("answers a post in public, after a webhook", goPublic);
  await step("loads an overlay, and an edit to it without a restart", editOverlay);
  await step("is upgraded while people post", () => whilePosting(upgrade));
  await step("loses Redis's pod while people post", () => whilePosting(killRedis));
  await step("is restored from an export after losing Redis's volume", restore);
  await step("calls a language model with the Secret's key", addModel);
  await step("has lost and doubled nothing", async () => {
    await awaitIdle();
    assert.deepEqual(listReplies(inDryRun), []);
    const repliedTo = forum.posts({ author: forum.botUsername }).map(({ topicId }) => topicId);
    assert.deepEqual(repliedTo.sort(), answered.sort());
  });
  console.log(`\n${answered.length} posts got one reply each.`);
  process.exit(0);
} catch (error) {
  console.error(error);
  console.error(await shell("kubectl -n podmedic get pods,events; kubectl -n podmedic logs deploy/podmedic || true"));
  process.exit(1);
}

async function install(): Promise<void> {
  await shell(block("create secret"));
  await shell("kubectl label namespace podmedic pod-security.kubernetes.io/enforce=restricted");
  writeFileSync("our-values.yaml", block("repository:") + LAB_VALUES);
  await applyValues();
  assert.match(await shell(block("podmedic doctor")), /^ok +Screenshots +The OCR engine reads/m);
}

async function tryDryRun(): Promise<number> {
  const { topicId } = forum.openTopic(samples[0]);
  await waitFor("a row in the Inbox", async () => (await readMetrics()).includes('wait_seconds{kind="approval"}'));

  const [printToken = "", forward = ""] = block("port-forward").split("\n");
  const forwarding = spawn("bash", ["-c", forward], { stdio: ["ignore", "pipe", "inherit"] });
  await once(forwarding.stdout, "data");
  const url = "http://127.0.0.1:8787/console";
  const body = new URLSearchParams({ token: await shell(printToken) });
  const { headers } = await fetch(`${url}/sign-in`, { method: "POST", body, redirect: "manual" });
  const cookie = headers.getSetCookie().map((header) => header.split(";")[0]);
  const inbox = await (await fetch(`${url}/inbox`, { headers: { cookie: cookie.join("; ") } })).text();
  forwarding.kill();
  assert.ok(inbox.includes(samples[0].title), inbox);
  return topicId;
}

async function goPublic(): Promise<void> {
  editValues("dry-run", "reply");
  appendFileSync("our-values.yaml", block("ingress:"));
  await shell(block("patch secret"));
  await applyValues();
  const [printToken = ""] = block("port-forward").split("\n");
  const secret = await shell(printToken.replace("PODMEDIC_CONSOLE_TOKEN", "DISCOURSE_WEBHOOK_SECRET"));
  forum.configure({ webhookUrl: `${bot}/webhooks/discourse`, webhookSecret: secret.trim() });
  assert.match(await ask(samples[0]), /nfs-utils/);
  assert.match(await readMetrics(), /webhooks_total\{result="queued"\} [1-9]/);
  assert.match(await shell(block("podmedic doctor")), /^ok +Webhook/m);
}

async function editOverlay(): Promise<void> {
  const post = { title: "Redis keeps restarting", raw: block("Redis keeps restarting since", "adding-a-cause") };
  const cause = block("port-taken:", "adding-a-cause");
  mkdirSync("our-knowledge/causes", { recursive: true });
  writeFileSync("our-knowledge/causes/port-in-use.yaml", cause);
  await shell(block("create configmap"));
  appendFileSync("our-values.yaml", block("overlay:"));
  await applyValues();
  assert.match(await ask(post), /another process holds/);

  const readLine = async (name: string) => (await readMetrics()).split("\n").find((line) => line.startsWith(name));
  const [revision, startedAt] = [await readLine("podmedic_knowledge_info"), await readLine("process_start_time")];
  writeFileSync("our-knowledge/causes/port-in-use.yaml", cause.replace("another process", "a neighbour"));
  await shell(block("create configmap"));
  await waitFor("the new knowledge", async () => (await readLine("podmedic_knowledge_info")) !== revision);
  assert.match(await ask(post), /a neighbour holds/);
  assert.equal(await readLine("process_start_time"), startedAt);
}

async function upgrade(): Promise<void> {
  editValues("tag: 0.1.0", "tag: next");
  await applyValues();
  assert.match(await shell("kubectl -n podmedic get pods -o yaml"), /podmedic:next/);
}

async function killRedis(): Promise<void> {
  await shell("kubectl -n podmedic delete pod podmedic-redis-0 --now");
  await waitFor("Redis to be back", async () => (await fetch(`${bot}/readyz`)).ok);
  // Only Redis's data holds the dry run's row.
  assert.match(await readMetrics(), /wait_seconds\{kind="approval"\}/);
}

async function restore(): Promise<void> {
  const readState = async () => (await readMetrics()).match(/^podmedic_(cases\{.*|inbox_wait_seconds\S+)/gm)?.sort();
  await awaitIdle();
  const before = await readState();
  const [definition] = block("podmedic doctor").split("\n");
  await shell(`${definition}\n${block("export /tmp/", "operating")}mv backup-*.jsonl backup.jsonl`);
  await shell("helm uninstall podmedic -n podmedic --wait; kubectl -n podmedic delete pvc --all");
  const missed = post(samples[0]);

  await applyValues(block("role=web", "operating"));
  assert.equal(await readState(), undefined);
  await shell(block("restore.jsonl", "operating"));
  assert.deepEqual(await readState(), before);
  await applyValues();
  await awaitReply(missed);
}

/** The stand-in refuses every call, which fails the doctor. Only what it was sent matters here. */
async function addModel(): Promise<void> {
  const calls = new Set<string>();
  createHttpServer(({ url, headers }, response) => {
    calls.add(`${url} ${headers.authorization}`);
    response.writeHead(401).end();
  }).listen(MODEL);
  await shell(block("PODMEDIC_LLM_KEY"));
  const settings = `  PODMEDIC_LLM_URL: http://${MODEL.host}:${MODEL.port}/v1\n  PODMEDIC_LLM_MODEL: stand-in`;
  editValues("settings:", `settings:\n${settings}`);
  await applyValues();
  await assert.rejects(shell(block("podmedic doctor")), /^FAILED .*model/im);
  assert.deepEqual([...calls], ["/v1/chat/completions Bearer MODEL-KEY"]);
}

async function step<T>(title: string, work: () => Promise<T>): Promise<T> {
  const started = Date.now();
  const result = await work();
  console.log(`ok  ${title} (${Math.round((Date.now() - started) / 1000)} s)`);
  return result;
}

/** The code block of a page that holds `words`, with the lab's addresses and key. */
function block(words: string, page = "kubernetes"): string {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^( *)```\w.*\n([\s\S]*?)^ *```$/gm)];
  const [, indent = "", code = ""] = blocks.find(([whole]) => whole.includes(words)) ?? assert.fail(`No ${words}`);
  return code
    .replaceAll(new RegExp(`^${indent}`, "gm"), "")
    .replace("registry.example.org", "lab.invalid")
    .replace("https://forum.example.org", `http://${FORUM.host}:${FORUM.port}`)
    .replace("THE-KEY", forum.settings.apiKey)
    .replace("npx podmedic", `node '${process.argv[2]}'`);
}

function shell(script: string): Promise<string> {
  return succeeded(script, run(["bash", "-e", "-o", "pipefail", "-c", script], { seconds: 2 * MAX_WAIT_SECONDS }));
}

function waitFor(what: string, condition: () => unknown): Promise<void> {
  return until(what, condition, MAX_WAIT_SECONDS);
}

function editValues(from: string, to: string): void {
  writeFileSync("our-values.yaml", readFileSync("our-values.yaml", "utf8").replace(from, to));
}

/** Helm does not wait for the old pod to end, which may still answer by its old settings. */
async function applyValues(command = block("helm upgrade")): Promise<void> {
  await shell(command);
  const listPods = "kubectl -n podmedic get pods -l app.kubernetes.io/component=bot -o name";
  await waitFor("the old pod to end", async () => (await shell(listPods)).trim().split("\n").length === 1);
  bot = `http://${await shell("kubectl -n podmedic get service podmedic -o jsonpath={.spec.clusterIP}")}:8787`;
  await waitFor("the Service", readMetrics);
}

async function readMetrics(): Promise<string> {
  return (await fetch(`${bot}/metrics`)).text();
}

function awaitIdle(): Promise<void> {
  const isIdle = async () => (await readMetrics()).match(/^podmedic_queue_jobs\S+ 0$/gm)?.length === 4;
  return waitFor("an empty queue", isIdle);
}

function listReplies(topicId: number): string[] {
  return forum.posts({ topicId, author: forum.botUsername }).map(({ raw }) => raw);
}

function post(draft: { title: string; raw: string }): number {
  const { topicId } = forum.openTopic(draft);
  answered.push(topicId);
  return topicId;
}

async function awaitReply(topicId: number): Promise<string> {
  return (await forum.waitForPost({ topicId, author: forum.botUsername }, MAX_WAIT_SECONDS * 1000)).raw;
}

function ask(draft: { title: string; raw: string }): Promise<string> {
  return awaitReply(post(draft));
}

async function whilePosting(work: () => Promise<void>): Promise<void> {
  const posting = setInterval(() => post(samples[0]), POST_EVERY_MS);
  await sleep(POST_EVERY_MS);
  await work().finally(() => clearInterval(posting));
  for (const topicId of answered) await awaitReply(topicId);
}
