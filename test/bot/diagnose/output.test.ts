import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { fence } from "../../support/output.ts";

const FULL = "ERR max number of clients reached";
const leading = (post) => analyze(post, knowledge).findings.filter(({ confidence }) => confidence !== "possible");

describe("what is not output", () => {
  const chapter = (number) =>
    `## Part ${number}\n\n${"Each client holds one connection to Redis until it closes it.\n\n".repeat(8)}`;
  const manual = [1, 2, 3, 4, 5].map(chapter).join("");

  it.each([
    [
      "a comment in redis.conf",
      `port 6379\n\n# Past this limit a client gets\n# the answer ${FULL}.\n#\n# maxclients 100`,
    ],
    ["a comment above a setting", fence("port 6379", `# Raised after ${FULL}`, "maxclients 20000")],
    ["a comment in a values file", fence("redis:", `  ## Against "${FULL}"`, "  maxclients: 20000")],
    ["a comment after a setting", fence("redis:", `  maxclients: 20000 # or else ${FULL}`)],
    ["a script's comment", fence("#!/bin/sh", `# Pages us on ${FULL}`, "REPLY=$(redis-cli ping)")],
    ["a script's test", fence(`until redis-cli ping 2>&1 | grep -v "${FULL}"; do`, "sleep 1", "done")],
    ["a manual's sentence", `${manual}The error is ${FULL}.`],
    ["a setting that reads like a symptom", "port 26379\nsentinel down-after-milliseconds carts 5000"],
    ["a word that ends in EOF", "SLAVEOF makes one Redis a replica of another."],
  ])("gets no reply: %s", (_, post) => {
    expect(analyze(post, knowledge).reply).toBeNull();
  });

  it.each([
    `Once the limit is hit, Redis answers new clients with ${FULL}.`,
    `当连接数达到上限时，Redis 会返回 ${FULL}。`,
  ])("confirms nothing by a general rule: %s", (post) => {
    expect(leading(post).map(({ confidence }) => confidence)).not.toContain("confirmed");
  });

  it.each([
    ["a log that lost its prefixes", fence("# Server initialized", "# Wrong RDB checksum. Aborting now.")],
    ["a log with a prefix", fence("cache | # Wrong RDB checksum. Aborting now.")],
    ["a root prompt", fence("# kubectl logs kv-redis-0", "# Wrong RDB checksum. Aborting now.", "# kubectl get pods")],
    ["a log in a long text", `${manual}${fence("1:M 03 Mar 2025 10:02:11.482 # Wrong RDB checksum")}`],
  ])("still reads %s", (_, post) => {
    expect(leading(`Our redis:\n\n${post}`)).toMatchObject([{ id: "rdb-corrupt", confidence: "confirmed" }]);
  });
});

describe("a message that needs no pod beside it", () => {
  it.each([
    ["Error writing to the AOF file: No space left on device", "disk-full"],
    ["The worker dies of `MOVED 866 10.42.0.9:7000` on every start.", "client-not-cluster-aware"],
    ["Since we moved to Redis Cluster, the worker crashes on MOVED at every start.", "client-not-cluster-aware"],
    ["cannot open the redis pool: dial tcp 10.43.0.7:0: i/o timeout", "client-address-wrong"],
    ['It ends with "is not empty. Either the node already knows other nodes" each time.', "cluster-not-formed"],
    [">>> 'sentinel monitor carts ERR unknown 2'", "master-address-empty"],
    ["nslookup: can't resolve 'carts-redis-ha.shop.svc.cluster.local'", "client-address-wrong"],
  ])("names the cause of %s", (post, id) => {
    expect(leading(post)[0]?.id).toBe(id);
  });

  it.each(["Both copies have had master_link_status=down since noon.", "It reports master_link_status: down today."])(
    "asks for more on %s",
    (post) => {
      expect(analyze(post, knowledge).verdict).toBe("needs-evidence");
    },
  );
});

describe("a dependant that is down, with no word of Redis", () => {
  it.each([
    "ks-apiserver CrashLoopBackOff",
    "argocd-repo-server keeps restarting since Monday",
    `控制台打不开\n${fence("ks-apiserver-5d8c7b9f64-k2x9q 0/1 Error 31 2h")}`,
  ])("goes to a moderator: %s", (post) => {
    expect(analyze(post, knowledge)).toMatchObject({ review: true, reply: null });
  });

  it("is left alone when it works again", () => {
    expect(analyze("[Solved] ks-apiserver CrashLoopBackOff", knowledge).review).toBeUndefined();
  });
});
