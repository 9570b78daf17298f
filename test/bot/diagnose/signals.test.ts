import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { examine } from "../../../bot/diagnose/examine.ts";
import { prove } from "../../../bot/diagnose/hits/conditions.ts";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { condition } from "../../../bot/knowledge/format/fields.ts";
import { signal } from "../../../bot/knowledge/format/signal.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { fence, pods } from "../../support/output.ts";

/** Whether the signals, as a cause would write them, all hold in this order. */
function holds(post, ...written) {
  const own = Object.fromEntries(written.map((one, at) => [`s${at}`, signal.parse(one)]));
  const extended = { ...knowledge, signals: new Map([...knowledge.signals, ...Object.entries(own)]) };
  const { matches } = examine([read(post, extended)], extended);
  return prove(condition.parse(Object.keys(own).join(" and ")), matches) !== null;
}

const log = (n, ...lines) => fence(`$ kubectl -n shop logs redis-ha-server-${n} -c redis`, ...lines);

describe("clause", () => {
  const CONTROL = "1 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate";
  const OWN = "1 node(s) had untolerated taint {team: db}";
  const VOLUME = "2 node(s) had volume node affinity conflict";
  const message = (...clauses) =>
    fence(`0/4 nodes are available: ${clauses.join(", ")}. preemption: 0/4 nodes are available: 4 No.`);
  const taint = { clause: "had*taint", except: "{node-role.kubernetes.io/*" };
  const volume = { clause: "volume node affinity", others: "{node-role.kubernetes.io/*" };

  it("applies `except` to one reason, not to the whole message", () => {
    expect(holds(message(CONTROL, OWN, VOLUME), taint)).toBe(true);
    expect(holds(message(CONTROL, VOLUME), taint)).toBe(false);
  });

  it("holds only beside the `others`", () => {
    expect(holds(message(CONTROL, VOLUME), volume)).toBe(true);
    expect(holds(message(OWN, VOLUME), volume)).toBe(false);
    expect(holds(message(VOLUME), { ...volume, others: [] })).toBe(true);
  });
});

it("keeps a regular expression and a plain pattern with the same text apart", () => {
  const post = log(0, "cannot open dump-rdb");
  expect(holds(post, { regex: "dump.rdb" })).toBe(true);
  expect(holds(post, { regex: "dump.rdb" }, { line: "dump.rdb" })).toBe(false);
  const chinese = log(0, "磁盘已满");
  expect(holds(chinese, { regex: "磁.已满" }, { line: "磁.已满" })).toBe(false);
});

it("compares one member's log with another's", () => {
  const follows = { line: "Connecting to MASTER {ip}:6379" };
  const post = `${log(1, "Connecting to MASTER 10.0.0.7:6379")}\n${log(2, "Connecting to MASTER 10.0.0.8:6379")}`;
  expect(holds(post, follows, { ...follows, different: ["pod", "ip"] })).toBe(true);
  expect(holds(post, follows, { ...follows, same: "ip", different: "pod" })).toBe(false);
  expect(holds(post.replace(".8:", ".7:"), follows, { ...follows, same: "ip", different: "pod" })).toBe(true);
});

it("tells a sick node from the one that the pod is on", () => {
  const post = (node) =>
    fence(
      `redis-ha-server-0 1/2 Error 4 9m 10.0.0.7 ${node}`,
      "a NotReady worker 9d v1.29.4",
      "b Ready worker 9d v1.29.4",
    );
  expect(holds(post("b"), { any: "node-down-elsewhere" })).toBe(true);
  expect(holds(post("a"), { any: "node-down-elsewhere" })).toBe(false);
});

describe("a log of unknown origin", () => {
  const AOF = fence("1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file");
  const podsOf = (post) => diagnose([read(post, knowledge)], knowledge).findings[0].proof.hits.map(({ pod }) => pod);

  it.each([
    `${log(0, "1:M 03 Mar 2025 10:02:11.482 * Ready to accept connections")}\nThe third member crashes with:`,
    "redis-ha-server-0 is the master. Another member crashes with this log:",
    "redis-ha-server-0 是主节点，另一个副本的日志：",
    `${pods("redis-ha-server-0 2/2 Running 0 9m", "redis-ha-server-1 1/2 Error 4 9m")}\nI deleted redis-ha-server-0 first.`,
  ])("is not given to a healthy pod: %j", (opening) => {
    expect(podsOf(`${opening}\n${AOF}`)).toEqual([undefined]);
  });
});

describe("a screenshot", () => {
  const image = (text) => ({ name: "a.png", state: "read", text, cut: false, fromImage: true });
  const run = (post, text) => analyze(post, knowledge, { attachments: [image(text)] });
  const PULL = 'Warning Failed 1m kubelet Failed to pull image "redis:9"';

  it("puts first the cause that the same output would as text", () => {
    const post =
      "Our redis is down.\n```\n1:X 03 Mar 2025 10:02:11.482 # Failed to resolve hostname 'redis-1.redis'\n```";
    const shown = "1:M 03 Mar 2025 10:02:11.482 # Wrong RDB checksum";
    expect(run(post, shown).findings.slice(0, 2)).toMatchObject([
      { id: "rdb-corrupt", confidence: "likely" },
      { id: "peer-hostname-unresolvable", confidence: "likely" },
    ]);
  });

  it("proves no more than likely, and gives no version", () => {
    const text =
      "1:C 03 Mar 2025 10:02:11.480 # Redis version=7.0.4, bits=64\n1:M 03 Mar 2025 10:02:11.482 # Wrong RDB checksum";
    expect(run("看图", text)).toMatchObject({
      language: "zh",
      versions: {},
      findings: [{ id: "rdb-corrupt", confidence: "likely" }],
    });
  });

  it("takes no finding away from the text", () => {
    const post = fence("$ kubectl describe pod redis-ha-server-0", PULL);
    expect(run(post, "redis-ha-server-0 2/2 Running 0 9m").findings[0]).toMatchObject({
      id: "image-pull-failed",
      confidence: "confirmed",
    });
  });
});

it("reads an attached log as part of its post", () => {
  const file = { name: "redis.log", state: "read", text: "Wrong RDB checksum", cut: false, fromImage: false };
  expect(analyze("See the file.", knowledge, { attachments: [file] }).findings[0].confidence).toBe("confirmed");
});

it("names an attachment that could not be read", () => {
  const file = { name: "dump.bin", state: "unreadable", reason: "not-text", fromImage: false };
  expect(analyze("Redis will not start", knowledge, { attachments: [file] }).reply).toContain("`dump.bin`");
});
