// The lab proves that the fixes heal. These prove that a step which can lose data stops when it should.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { knowledge } from "../support/knowledge.ts";
import { makeFolder } from "../support/redis.ts";

const pod = (ordinal) => `orders-redis-ha-server-${ordinal}`;
const backups = (file, ordinals = [0, 1, 2]) => ordinals.map((ordinal) => `backup-${pod(ordinal)}-1${file}`);
const logOf = (ordinal, line) =>
  `$ kubectl -n shop logs ${pod(ordinal)} -c redis\n1:M 03 Mar 2025 10:02:11.482 # ${line}\n`;
const rolesOf = (answers) =>
  answers
    .map(
      (answer, ordinal) => `$ kubectl -n shop exec ${pod(ordinal)} -c redis -- redis-cli info replication\n${answer}\n`,
    )
    .join("");

/** Runs one of the reply's steps that warn of loss, where each member answers any `exec` with its text. */
async function deletedBy(post, { nth = 1, answers = ["", "", ""], files = [] as string[], emptyDir = "" }) {
  const step = analyze(post, knowledge).reply?.split("This can lose data")[nth];
  const command = step?.match(/```sh\n(.*?)```/s)?.[1];
  expect(command).toBeDefined();
  const folder = await makeFolder();
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), "REDIS0010");
  }
  const kubectl = `sleep() { :; }
    kubectl() {
      case $3 in
        get) [[ $* == *emptyDir* ]] && echo '${emptyDir}' || printf 'pod/%s\\n' ${[0, 1, 2].map(pod).join(" ")} ;;
        exec) printenv "ANSWER_\${4##*-}" ;;
        delete) printf 'deleted %s\\n' "\${@:5}" ;;
      esac
    }`;
  const env = { PATH: process.env.PATH, ...Object.fromEntries(answers.map((text, n) => [`ANSWER_${n}`, text])) };
  const { stdout } = spawnSync("bash", ["-c", `${kubectl}\n${command}`], { cwd: folder, env, encoding: "utf8" });
  return [...stdout.matchAll(/^deleted .*-(\d)$/gm)].map((match) => Number(match[1]));
}

describe("a cold start", () => {
  const post = rolesOf(Array(3).fill("role:slave\nmaster_link_status:down"));
  const files = backups("/dump.rdb");
  const keys = "db0:keys=5";

  it("recreates every member when the first has keys and a backup", async () => {
    expect(await deletedBy(post, { answers: [keys, keys, keys], files })).toEqual([0, 1, 2]);
  });

  it("stops when the keys would go with the pods", async () => {
    expect(await deletedBy(post, { answers: [keys, keys, keys], files, emptyDir: "{}" })).toEqual([]);
  });

  it("stops without a backup", async () => {
    expect(await deletedBy(post, { answers: [keys, keys, keys] })).toEqual([]);
  });

  it("stops when an empty first member would overwrite the others", async () => {
    expect(await deletedBy(post, { answers: ["", keys, keys], files })).toEqual([]);
  });
});

describe("ending a split brain", () => {
  const master = (replicas) => `role:master\nconnected_slaves:${replicas}`;
  const answers = [master(1), "role:slave\nconnected_slaves:0", master(0)];
  const files = backups("/dump.rdb");

  it("recreates only the master that has no replicas", async () => {
    expect(await deletedBy(rolesOf(answers), { answers, files })).toEqual([2]);
  });

  it("stops when no master has replicas", async () => {
    expect(await deletedBy(rolesOf(answers), { answers: [master(0), master(0), master(0)], files })).toEqual([]);
  });

  it("stops without a backup", async () => {
    expect(await deletedBy(rolesOf(answers), { answers })).toEqual([]);
  });
});

describe("setting an append-only file aside", () => {
  const post = logOf(1, "Bad file format reading the append only file");
  const files = backups("/appendonly.aof");

  it("goes ahead while another member is the master", async () => {
    expect(await deletedBy(post, { nth: 2, answers: ["master", "", "slave"], files })).toEqual([1]);
  });

  it("stops when only the broken member is the master", async () => {
    expect(await deletedBy(post, { nth: 2, answers: ["slave", "master", "slave"], files })).toEqual([]);
  });
});

it("sets aside only the snapshots that have a backup", async () => {
  const post = logOf(1, "Wrong signature trying to load DB from file");
  expect(await deletedBy(post, { files: backups("/dump.rdb", [1]) })).toEqual([1]);
});

it("remounts each broken volume, up to a running Redis whose memory has no backup", async () => {
  const post = [1, 2]
    .map((ordinal) => logOf(ordinal, "Can't open the append-only file: Read-only file system"))
    .join("");
  expect(await deletedBy(post, { files: backups(".rdb") })).toEqual([1, 2]);
  expect(await deletedBy(post, { files: backups(".rdb", [1]) })).toEqual([1]);
});
