import { expect, test } from "vitest";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import * as out from "../../support/output.ts";

const { DNS, INIT_CRASH, DNS_LOG, DENIED_LOG, ANNOUNCE_LOG, fence, pods } = out;
const run = (...posts) =>
  diagnose(
    posts.map((post) => read([post].flat().join("\n\n"), knowledge)),
    knowledge,
    { assumeFailing: true },
  );
const faults = (diagnosis) => diagnosis.faults.map(({ id }) => id);
const otherPod = (log) => log.replace("server-0", "server-1");
const SECRET_EVENT = fence(
  "$ kubectl -n cache describe pod shop-redis-ha-server-0",
  'Warning Failed 10s (x4 over 50s) kubelet Error: secret "shop-auth" not found',
);

test.each([
  ["a newer log of the same pod", [[INIT_CRASH, DNS_LOG], DENIED_LOG], ["data-dir-permission"]],
  [
    "a newer log pasted without its command",
    [[INIT_CRASH, DNS_LOG], fence("mkdir: can't create directory '/data/conf/': Permission denied")],
    ["data-dir-permission"],
  ],
])("%s replaces the older", (_name, posts, expected) => {
  const diagnosis = run(...posts);
  expect(faults(diagnosis)).toEqual(expected);
  expect(diagnosis.findings.filter(({ id, confidence }) => id === DNS && confidence !== "possible")).toEqual([]);
});

test.each([
  ["another pod's log", [[INIT_CRASH, DNS_LOG], otherPod(out.VAGUE_LOG)]],
  ["another kind of output", [[INIT_CRASH, DNS_LOG], out.NODES]],
  ["a table of the same stage", [[INIT_CRASH, DNS_LOG], pods("shop-redis-ha-server-0 0/3 Init:0/1 9 30m")]],
  ["a first table that agrees with it", [DNS_LOG, INIT_CRASH]],
  ["the init container's first restart", [[pods("shop-redis-ha-server-0 0/3 Init:0/1 0 2m"), DNS_LOG], INIT_CRASH]],
  ["DNS pods that were never seen down", [[INIT_CRASH, DNS_LOG], out.DNS_UP]],
  ["a newer log in the same post", [[INIT_CRASH, DNS_LOG, out.VAGUE_LOG]]],
  [
    "a pod that kubectl had not found",
    [[INIT_CRASH, DNS_LOG], fence('Error from server (NotFound): pods "shop-redis-ha-server-0" not found'), INIT_CRASH],
  ],
])("a log still counts after %s", (_name, posts) => {
  expect(faults(run(...posts))).toEqual([DNS]);
});

test("a post's attachment belongs to it, and replaces nothing in it", () => {
  const readings = [
    read(`${INIT_CRASH}\n${DNS_LOG}`, knowledge),
    read(out.VAGUE_LOG, knowledge, { origin: "init.log" }),
  ];
  expect(faults(diagnose(readings, knowledge))).toEqual([DNS]);
});

test.each([
  ["the pod has got past its init container", [[INIT_CRASH, DNS_LOG], out.CRASH], "redis-log"],
  ["a first table shows it past its init container", [DNS_LOG, out.CRASH], "redis-log"],
  ["the DNS pods have recovered", [[INIT_CRASH, DNS_LOG, out.DNS_DOWN], out.DNS_UP], "server-init-log"],
  ["the missing Services exist", [[INIT_CRASH, ANNOUNCE_LOG, out.services()], out.ALL_SERVICES], "server-init-log"],
  ["they exist, in a case with no pod table", [[ANNOUNCE_LOG, out.services()], out.ALL_SERVICES], "server-init-log"],
  ["the missing Secret exists", [SECRET_EVENT, fence("secret/shop-auth created")], "describe-server"],
])("asks for fresh logs when %s", (_name, posts, request) => {
  expect(run(posts[0]).verdict).toBe("diagnosed");
  const diagnosis = run(...posts);
  expect(diagnosis.verdict).toBe("needs-evidence");
  expect(diagnosis.requests.map(({ id }) => id)).toContain(request);
  expect(diagnosis.requests[0].command).toContain("-n cache");
});

test("asks for the pods again after a repair, but not for the log of a stage that they have left", () => {
  const asked = (...posts) => run(...posts).requests.map(({ id }) => id);
  expect(asked([INIT_CRASH, ANNOUNCE_LOG, out.services()], out.ALL_SERVICES)).toContain("pods");
  expect(asked([INIT_CRASH, DNS_LOG], out.CRASH)).not.toContain("server-init-log");
});

test("a message quoted in prose expires like a log", () => {
  const prose = "The log says Could not connect to Redis at shop-redis-ha:26379: Try again, and then it exits with";
  const first = [INIT_CRASH, `${prose} Could not resolve the announce address for this pod.`];
  expect(faults(run(first))).toEqual([DNS]);
  expect(faults(run(first, out.CRASH))).toEqual([]);
});

test("a fresh log counts again after a repair", () => {
  expect(faults(run([INIT_CRASH, ANNOUNCE_LOG, out.services()], out.ALL_SERVICES, DNS_LOG))).toEqual([DNS]);
});

test("a Deployment's old pods are gone once it is listed again", () => {
  const proxy = (name, cells) => pods(`shop-redis-ha-haproxy-${name} ${cells}`);
  const posts = [proxy("7d6c58b9f4-4lq9v", "0/1 CrashLoopBackOff 8 19m"), proxy("5b8f7c6d9-w2x4z", "1/1 Running 0 3m")];
  expect(run(posts[0]).state).toBeDefined();
  expect(run(...posts).state).toBeUndefined();
});
