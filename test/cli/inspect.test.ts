import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../support/folders.ts";
import { MAIN } from "../support/program.ts";

// The lab runs `inspect` on a real cluster. Here a script stands in for kubectl, to cover what a user is told.

const HEADER = "NAME READY STATUS RESTARTS AGE";
const READY = "shop-redis-ha-server-0 2/2 Running 0 3d";
const CRASHING = "shop-redis-ha-server-0 1/2 CrashLoopBackOff 9 3d";
const AOF = "1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file";

const listing = (row) => ({
  "get pods -A": `NAMESPACE ${HEADER}\nshop ${row}\nblog ${READY}`,
  "-n shop get pods*": `${HEADER}\n${row}`,
  "-n blog get pods*": `${HEADER}\n${READY}`,
  "-n blog logs*": "",
});

/** `answers` maps a shell pattern of kubectl's arguments to its output. An output that starts with "Error" fails. */
async function inspect(answers, args = [], env = {}) {
  const cases = Object.entries(answers ?? {}).map(
    ([pattern, output]) =>
      `${pattern.replaceAll(" ", "\\ ")}) cat <<'END'\n${output}\nEND\nexit ${Number(output.startsWith("Error"))};;`,
  );
  const script = `#!/bin/bash\necho "$*" >> calls\ncase "$*" in\n${cases.join("\n")}\nesac\n`;
  const cwd = await folderWith({ calls: "", [answers ? "kubectl" : "unused"]: script });
  if (answers) chmodSync(join(cwd, "kubectl"), 0o755);
  const PATH = answers ? `${cwd}:${process.env.PATH}` : cwd;
  const options = { cwd, env: { PATH, XDG_CACHE_HOME: cwd, ...env }, encoding: "utf8" };
  const result = spawnSync(process.execPath, [MAIN, "inspect", ...args], options);
  return { ...result, calls: readFileSync(join(cwd, "calls"), "utf8").trim().split("\n") };
}

describe("inspect", () => {
  it("finds the failing one of two namesakes, shows each command, and names the cause", async () => {
    const answers = { ...listing(CRASHING), "-n shop logs*-c redis*": AOF };
    const { status, stdout, stderr } = await inspect(answers, ["--json"]);
    expect([status, JSON.parse(stdout).findings[0]]).toMatchObject([0, { id: "aof-corrupt", confidence: "confirmed" }]);
    expect(stderr).toContain("$ kubectl -n shop logs shop-redis-ha-server-0 -c redis");
    expect(JSON.parse(stdout)).toMatchObject({ namespace: "shop", others: [] });
    expect(stdout).not.toContain("blog");
    expect(stderr).toContain("Redis looks healthy in blog");
  });

  it("diagnoses every failing Redis: two in one namespace, and one whose pods are Ready", async () => {
    const cart = CRASHING.replace("shop", "cart");
    const answers = {
      ...listing(CRASHING),
      "get pods -A": `NAMESPACE ${HEADER}\nblog ${READY}\nshop ${CRASHING}\nshop ${cart}`,
      "-n shop get pods*": `${HEADER}\n${CRASHING}\n${cart}`,
      "-n shop logs shop-*-c redis*": AOF,
      "-n shop logs cart-*-c redis*": AOF.replace(/# .*/, "# Wrong signature trying to load DB from file"),
      "-n blog logs*": "OOM command not allowed when used memory > 'maxmemory'.",
    };
    const first = JSON.parse((await inspect(answers, ["--json"])).stdout);
    expect([first, ...first.others].map(({ namespace, findings }) => [namespace, findings[0].id])).toEqual([
      ["shop", "aof-corrupt"],
      ["shop", "rdb-corrupt"],
      ["blog", "maxmemory-reached"],
    ]);
    const { status, stdout } = await inspect(answers, ["--exit-code"]);
    expect([status, ...stdout.match(/^# (?:shop|blog).*/gm)]).toEqual([
      1,
      "# shop/shop-redis-ha-server-0",
      "# shop/cart-redis-ha-server-0",
      "# blog",
    ]);
  });

  it("gives every kubectl the context, and says to switch to it before the fix", async () => {
    const answers = Object.entries({ ...listing(CRASHING), "*logs*-c redis*": AOF });
    const inContext = Object.fromEntries(answers.map(([call, output]) => [`--context=admin@prod ${call}`, output]));
    const { stdout, calls } = await inspect(inContext, ["--context", "admin@prod", "-n", "shop"]);
    expect(calls.filter((call) => !call.startsWith("--context=admin@prod "))).toEqual([]);
    expect(stdout).toMatch(/^.*kubectl config use-context 'admin@prod'.*\n[\s\S]*Bad file format/);
  });

  it("stays in the namespace of a workload that has no pods, and reads its events", async () => {
    const answers = {
      "-n shop get statefulsets*": "NAME READY AGE\nstatefulset.apps/shop-redis-ha-server 0/3 5m",
      "-n shop get events*":
        'LAST SEEN TYPE REASON OBJECT MESSAGE\n9s Warning FailedCreate statefulset/shop-redis-ha-server create Pod shop-redis-ha-server-0 in StatefulSet shop-redis-ha-server failed error: pods "shop-redis-ha-server-0" is forbidden: error looking up service account shop/redis: serviceaccount "redis" not found',
      "get pods -A*": `NAMESPACE ${HEADER}\nblog ${CRASHING}`,
    };
    const { stdout, calls } = await inspect(answers, ["-n", "shop", "--json"]);
    expect(JSON.parse(stdout).findings[0].id).toBe("service-account-misconfigured");
    expect(calls.filter((call) => call.includes("blog"))).toEqual([]);
  });

  it("finds a fault that only a client's log shows, and keeps none of that log's other lines", async () => {
    const answers = {
      ...listing(`${READY}\nweb-84b5d9c96c-s28gj 1/1 Running 0 3d`),
      "*logs web-*": "order 7 paid by card\nOOM command not allowed when used memory > 'maxmemory'.",
    };
    const [json, post] = await Promise.all(["--json", "--post"].map((flag) => inspect(answers, ["-n", "shop", flag])));
    expect(JSON.parse(json.stdout).findings[0].id).toBe("maxmemory-reached");
    expect(post.stdout).not.toContain("paid by card");
  });

  it("reads the last run of a container that has just restarted and said nothing yet", async () => {
    const answers = {
      ...listing("shop-redis-ha-server-0 0/2 Init:0/1 3 9m"),
      "*-c config-init --previous": "mkdir: can't create directory '/data/conf': Permission denied",
    };
    expect(JSON.parse((await inspect(answers, ["--json"])).stdout).findings[0].id).toBe("data-dir-permission");
  });

  it("does not call a password public that only the user has seen", async () => {
    const { stdout } = await inspect({ ...listing(CRASHING), "*logs*-c redis*": `requirepass Fake0Pw9\n${AOF}` });
    expect(stdout).toContain("Bad file format");
    expect(stdout).not.toMatch(/Fake0Pw9|seems to hold a password/);
  });

  it("looks up the version itself, and does not speak as if it were on a forum", async () => {
    const { stdout, calls } = await inspect({ ...listing(CRASHING), version: "Server Version: v1.30.2" });
    expect(calls).toContain("version");
    expect(stdout).not.toMatch(/@podmedic|kubectl version/);
  });

  it.each([
    ["a diagnosis", AOF, "Bad file format"],
    ["an open cause", "", "kubectl"],
  ])("ends %s without the forum's footer", async (_, log, shown) => {
    const { stdout } = await inspect({ ...listing(CRASHING), "*logs*-c redis*": log });
    expect(stdout).toContain(shown);
    expect(stdout).not.toMatch(/@podmedic|You can also reply/);
  });

  it("prints the evidence as a post, masked, in the chosen language", async () => {
    const answers = { ...listing(CRASHING), "*logs*-c redis*": `requirepass Fake0Pw9\n${AOF}` };
    const { stdout } = await inspect(answers, ["--post", "--language", "zh"]);
    expect(stdout).toMatch(
      /^命名空间 shop 里的 Redis 一直没有就绪[\s\S]*\$ kubectl -n shop get pods[\s\S]*Bad file format/,
    );
    expect(stdout).not.toContain("Fake0Pw9");
  });

  it("masks a described pod's arguments and environment in a post, whatever they are called", async () => {
    const described = "Args:\n  --requirepass\n  Fake0Pw9\nEnvironment:\n  LICENCE:  Fake1Key8";
    const { stdout } = await inspect({ ...listing(CRASHING), "*describe pod*": described }, ["--post"]);
    expect(stdout).toMatch(/--requirepass.*LICENCE/s);
    expect(stdout.match(/Fake0Pw9|Fake1Key8/g)).toBeNull();
  });

  it("tries every request when the cause stays open, and none that writes or reads a Secret", async () => {
    const extra = await folderWith({
      "evidence.yaml": Object.fromEntries(
        Object.entries({
          peek: "kubectl -n {ns} get secret redis -o yaml",
          copy: "kubectl -n {ns} cp x {server}:/data/x",
          poke: "kubectl -n {ns} delete pod {server}",
          fine: "kubectl -n {ns} get leases",
        }).map(([id, run]) => [id, { title: { en: id }, shows: { en: id }, run: [{ run }] }]),
      ),
    });
    const { calls, stderr } = await inspect(listing(CRASHING), [], { PODMEDIC_KNOWLEDGE_EXTRA_DIR: extra });
    expect(calls).toContain("-n shop get leases");
    expect(stderr).toMatch(/poke.run\[0\]: this request is switched off/);
    expect(calls.filter((call) => /secret|\b(cp|delete|run)\b/.test(call))).toEqual([]);
  });

  it.each([
    ["a healthy Redis", listing(READY), [], 0, /Redis looks healthy in shop, blog/],
    ["no Redis", { "get pods -A": `NAMESPACE ${HEADER}\nshop web-0 1/1 Running 0 3d` }, [], 0, /There is no Redis/],
    ["no kubectl", null, [], 1, /kubectl is not on PATH/],
    ["a refusal", { "*": "Error from server (Forbidden): pods is forbidden" }, [], 1, /forbidden\n.*with -n/],
    ["an empty context", {}, ["--context", ""], 2, /--context needs a name/],
    ["a healthy Redis, with --exit-code", listing(READY), ["-n", "shop", "--exit-code"], 0, /looks healthy/],
    ["no kubectl, with --exit-code", null, ["--exit-code"], 2, /kubectl is not on PATH/],
    [
      "refused logs, with --exit-code",
      { ...listing(READY), "*logs*": "Error from server (Forbidden): no" },
      ["-n", "shop", "--exit-code"],
      2,
      /Ready in shop, but its output could not be read/,
    ],
    ["a bad namespace", {}, ["-n", "a; ls"], 2, /cannot be a namespace/],
  ])("says so for %s", async (_, answers, args, code, message) => {
    const { status, stdout, stderr } = await inspect(answers, args);
    expect([status, stdout, stderr]).toEqual([code, "", expect.stringMatching(message)]);
  });

  it("says when the cluster refuses some of its commands", async () => {
    const { stderr } = await inspect({ ...listing(CRASHING), "*logs*": "Error from server (Forbidden): no" });
    expect(stderr).toMatch(/The cluster refused \d+ of these commands/);
  });
});
