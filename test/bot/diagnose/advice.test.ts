import { describe, expect, it } from "vitest";
import { diagnose } from "../../../bot/diagnose/index.ts";
import { DISCOURSE_DIALECT } from "../../../bot/forum/index.ts";
import { read } from "../../../bot/read/index.ts";
import { fixSection } from "../../../bot/reply/fix.ts";
import { createVoice, render, writeReply } from "../../../bot/reply/index.ts";
import { cause, withCauses } from "../../support/causes.ts";
import { knowledge as bundled } from "../../support/knowledge.ts";

const DAMAGED = "1:M 03 Mar 2025 10:02:11.482 # The widget is damaged";
const text = (en) => ({ en, zh: en });
const step = (does, en, run = [], rest = {}) => ({ does, ...text(en), run, ...rest });

const RESTART = step("repair", "Restart {server}.", "kubectl -n {ns} delete pod {server}");
const BACK_UP = step("backup", "Copy it.", "kubectl -n {ns} cp {server}:/data saved", { otherwise: true });
const DISCARD = step("discard", "Empty it.", "kubectl -n {ns} delete pvc data-{server}");

function knowing(fields = {}, settings = {}) {
  const signals = { damaged: { line: "The widget is damaged" }, refused: { line: 'Widget "{widget}" is refused' } };
  const entry = cause({
    signals,
    confirmed: "damaged",
    fix: [RESTART, BACK_UP, DISCARD],
    check: { use: "ready" },
    ...fields,
  });
  return { ...withCauses({ widget: entry }), ...settings };
}

function advise(posts, knowledge = knowing()) {
  const readings = [posts]
    .flat()
    .map((post) =>
      post.image ? read(post.image, knowledge, { origin: "a.png", fromImage: true }) : read(post, knowledge),
    );
  const diagnosis = diagnose(readings, knowledge);
  const reply = writeReply(diagnosis, knowledge, { botName: "podmedic" }) ?? "";
  const commands = diagnosis.faults.flatMap(({ fix }) => fix.flatMap((one) => one.commands.map(({ text }) => text)));
  return {
    ...diagnosis,
    diagnosis,
    reply,
    commands,
    asked: diagnosis.requests.map(({ command }) => command).join("\n"),
  };
}

const fenced = (...lines) => ["```", ...lines, "```"].join("\n");
const log = (pod, line = DAMAGED, flag = "-n shop ") => fenced(`$ kubectl ${flag}logs ${pod} -c redis`, line);
const crashing = (pod) => `${pod} 1/2 CrashLoopBackOff 9 3d`;
const running = (pod) => `${pod} 2/2 Running 0 3d`;
const table = (...rows) => fenced("$ kubectl -n shop get pods", "NAME READY STATUS RESTARTS AGE", ...rows);
const everywhere = (...rows) => fenced("$ kubectl get pods -A", "NAMESPACE NAME READY STATUS RESTARTS AGE", ...rows);
const restart = (pod, namespace = "shop") => `kubectl -n ${namespace} delete pod ${pod}`;
const [FIRST, SECOND, THIRD] = [0, 1, 2].map((n) => `orders-redis-ha-server-${n}`);

describe("the target", () => {
  it("is every pod whose log has the deciding line", () => {
    const { commands, reply } = advise(`${log(SECOND)}\n${log(THIRD)}`);
    expect(commands).toEqual(expect.arrayContaining([restart(SECOND), restart(THIRD)]));
    expect(reply).toContain(`Restart \`${SECOND}\`, \`${THIRD}\`.`);
  });

  it("takes in the pods that fail alike for a repair, and not for a discard", () => {
    const { commands } = advise(`${table(crashing(FIRST), crashing(SECOND), running(THIRD))}\n${log(FIRST)}`);
    expect(commands.filter((one) => one.includes("delete"))).toEqual([
      restart(FIRST),
      restart(SECOND),
      `kubectl -n shop delete pvc data-${FIRST}`,
    ]);
  });

  it("is the failing pod, not its healthy namesake", () => {
    const rows = [`kubesphere-system ${running("redis-ha-server-0")}`, `shop ${crashing("redis-ha-server-0")}`];
    const { commands, reply, distribution } = advise(
      `On KubeSphere 3.4.1:\n${everywhere(...rows)}\n${fenced(DAMAGED)}`,
    );
    expect(commands).toContain(restart("redis-ha-server-0"));
    expect(reply).not.toContain("kubesphere-system");
    expect(distribution).toBe("helm-release");
  });

  it("does not borrow the namespace of a healthy namesake", () => {
    const post = `${everywhere(`kubesphere-system ${running("redis-ha-server-0")}`)}\n${log("redis-ha-server-0", DAMAGED, "")}`;
    expect(advise(post).commands).toEqual(["kubectl delete pod redis-ha-server-0"]);
  });

  it("is every workload that cannot create its pods", () => {
    const event = (object) => `5s Warning FailedCreate ${object} Error creating: The widget is damaged`;
    const events = ["statefulset/orders-redis-ha-server", "replicaset/orders-redis-ha-haproxy-6d8c4cb4d"].map(event);
    const fix = [step("repair", "Retry.", "kubectl -n {ns} annotate {workload} retry=1")];
    const { commands, reply } = advise(fenced("$ kubectl -n shop get events", ...events), knowing({ fix }));
    expect(commands).toEqual([
      "kubectl -n shop annotate statefulset/orders-redis-ha-server retry=1",
      "kubectl -n shop annotate deployment/orders-redis-ha-haproxy retry=1",
    ]);
    expect(reply).not.toContain("xxxxx");
  });

  it("is never a volume claim", () => {
    const post = fenced(`$ kubectl -n shop describe pvc data-${FIRST}`, `Name: data-${FIRST}`, DAMAGED);
    expect(advise(post, knowing({ fix: [step("repair", "Wait.")] })).reply).not.toContain("pod/data-");
  });

  it("takes the release's name from the failing pod, not from the first in the post", () => {
    const fix = [step("repair", "Scale.", "kubectl -n {ns} scale statefulset {fn}-server --replicas=0")];
    const post = `${table(running("cart-redis-ha-server-0"), crashing(FIRST))}\n${log(FIRST)}`;
    expect(advise(post, knowing({ fix })).commands).toEqual([
      "kubectl -n shop scale statefulset orders-redis-ha-server --replicas=0",
    ]);
  });

  it.each([
    "Our order queue's redis-ha-server-0, deployed on KubeSphere 3.4.1, is down.",
    "Our order queue's redis-ha-server-0, deployed with Argo CD, is down.",
    "My app in namespace web cannot reach redis-ha-server-0.",
  ])("is asked for when the post has no namespace: %s", (words) => {
    const { commands, asked, reply } = advise(`${words}\n${fenced(DAMAGED)}`);
    expect(commands).toEqual([]);
    expect(asked).toContain("kubectl get pods -A");
    expect(reply).toContain("once I know which pod fails and in which namespace");
    expect(reply).not.toMatch(/-n (kubesphere-system|argocd|web)/);
  });

  it("is not a pod whose own log shows it well, until the poster says which it is", () => {
    const well = log(FIRST, "1:M 03 Mar 2025 10:02:11.482 * Ready to accept connections");
    const post = `${well}\nThe third member crashes with:\n${fenced(DAMAGED)}`;
    expect(advise(post)).toMatchObject({ commands: [], requests: [{ id: "pods" }] });
    expect(advise([post, `It is ${THIRD}.`]).commands).toContain(restart(THIRD));
  });

  it.each([
    `${FIRST} in namespace shop is fine. Something else crashes.`,
    `${FIRST} in namespace shop is the master. The third member crashes.`,
    `${FIRST} in namespace shop is the master, and the third member crashes with:`,
    `shop 命名空间里的 ${FIRST} 是主节点，另一个成员起不来：`,
  ])("is not a pod that is only named beside the failing one: %s", (words) => {
    expect(advise(`${words}\n${fenced(DAMAGED)}`).commands).toEqual([]);
  });

  it("is the one pod that the post names", () => {
    const post = `${FIRST} in namespace shop will not start\n\nIt began today.\n${fenced(DAMAGED)}`;
    expect(advise(post).commands).toContain(`kubectl -n shop delete pvc data-${FIRST}`);
  });

  it("is not guessed among the failing pods of two installations", () => {
    const rows = [`shop ${crashing(FIRST)}`, `web ${crashing("cart-redis-ha-server-0")}`];
    expect(advise(`${everywhere(...rows)}\n${fenced(DAMAGED)}`).commands).toEqual([]);
  });

  it("asks which of several failing pods a log is from, before a discard", () => {
    const fix = [{ ...BACK_UP, otherwise: false }, DISCARD];
    const { commands, asked } = advise(
      `${table(crashing(FIRST), crashing(SECOND))}\n\nOne log:\n${fenced(DAMAGED)}`,
      knowing({ fix }),
    );
    expect(commands).toEqual([]);
    expect(asked).toContain(`for POD in ${FIRST} ${SECOND}; do kubectl -n shop logs "$POD" --all-containers --prefix`);
  });

  it("may be in the poster's current namespace for a repair, and not for a discard", () => {
    const { commands, reply } = advise(log(FIRST, DAMAGED, ""));
    expect(commands).toEqual([`kubectl delete pod ${FIRST}`]);
    expect(reply).toContain("For the remaining steps I need");
  });

  it("never comes from a screenshot", () => {
    const image = `$ kubectl -n shop logs ${FIRST} -c redis\n${DAMAGED}`;
    const { reply, findings } = advise(["Redis is down.", { image }]);
    expect(findings).toMatchObject([{ confidence: "likely" }]);
    expect(reply).toContain("**Evidence, as read from a screenshot**");
    expect(reply.match(/```sh\n[^`]*/g)?.join()).not.toMatch(/shop|orders/);
  });
});

describe("a request", () => {
  const ask = (post) => advise(post, bundled).asked;

  it.each([
    "orders-redis-0 in namespace shop keeps crashing",
    "orders-redis-0 keeps crashing in the shop namespace",
    "shop 命名空间里的 orders-redis-0 一直重启",
    "orders-redis-0 一直重启，命名空间是 shop",
    "orders-redis-0 keeps crashing after `kubectl delete pod orders-redis-{0,1} -n shop`",
  ])("takes the namespace from the poster's words: %s", (post) => {
    expect(ask(post)).toMatch(/kubectl -n shop \w+ (pod )?orders-redis-0/);
    expect(ask(post)).not.toContain("NS=");
  });

  it("looks a pod up by its exact name when the post has no namespace", () => {
    expect(ask("orders-redis-0 keeps crashing on KubeSphere")).toContain("awk '$2 ~ /^orders-redis-0$/'");
  });

  it("asks every member, however many there are", () => {
    const asks = knowing({ confirmed: [], likely: "damaged", ask: "replication-info" });
    expect(advise(log("redis-node-0"), asks).asked).toContain('grep -xE "pod/redis-node-[0-9]+"');
    expect(advise(log(FIRST), asks).asked).toContain('grep -xE "pod/orders-redis-ha-server-[0-9]+"');
  });

  it("says whether it only reads", () => {
    const { requests } = advise(
      log(FIRST),
      knowing({ confirmed: [], likely: "damaged", ask: ["dns-lookup", "nodes"] }),
    );
    expect(requests).toMatchObject([
      { id: "dns-lookup", readOnly: false },
      { id: "nodes", readOnly: true },
    ]);
  });

  it("names the template's unfilled section only when it matters", () => {
    const template = (body) =>
      `Redis keeps crashing\n\n### Relevant log output\n\n${body}\n\n### Additional information\n\n_No response_`;
    expect(advise(template("_No response_"), bundled).reply).toContain("the template: “Relevant log output”.");
    expect(advise(template(fenced(crashing(FIRST))), bundled).reply).not.toContain("template");
  });
});

describe("what is said about the data", () => {
  it.each([
    ["KubeSphere keeps only login sessions", log("redis-ha-server-0", DAMAGED, "-n kubesphere-system ")],
    ["Argo CD keeps only a cache", log("argocd-redis-ha-server-0", DAMAGED, "-n tools ")],
  ])("is the distribution's, for its own Redis: %s", (claim, post) => {
    expect(advise(post).reply).toContain(claim);
  });

  it.each([
    `我们在 KubeSphere 上部署的订单 Redis 起不来\n${log("redis-ha-server-0")}`,
    `Our Redis on KubeSphere 3.4.1 is down.\n${log("redis-6d8c4cb4d-x7m2p")}`,
    `We deploy our job queue with Argo CD.\n${log("jobs-redis-ha-server-0")}`,
    `We deploy our job queue with Argo CD.\n${log("jobs-redis-0", DAMAGED, "-n argocd ")}`,
  ])("is nothing where the platform is only named: %s", (post) => {
    const { reply, commands } = advise(post);
    expect(commands.join()).toContain("delete pvc");
    expect(reply).not.toMatch(/登录会话|sessions|cache/);
  });
});

describe("the default distribution", () => {
  const assumed = (post) => advise(post, { ...bundled, defaultDistribution: "kubesphere" }).distribution;

  it.each([
    ["Redis keeps crashing", "kubesphere-redis"],
    ["redis-ha-server-0 keeps crashing", "kubesphere-3"],
    ["argocd-redis-ha-server-0 keeps crashing", "argocd"],
    ["redis-ha-server-0 in namespace shop keeps crashing", "helm-release"],
    ["cart-redis-master-0 keeps crashing", "other"],
  ])("reads %j as %s", (post, distribution) => {
    expect(assumed(post)).toBe(distribution);
  });

  it("aims no change and says nothing of the data", () => {
    const { commands, faults } = advise(
      `redis-ha-server-0 crashes:\n${fenced(DAMAGED)}`,
      knowing({}, { defaultDistribution: "kubesphere" }),
    );
    expect(commands).toEqual([]);
    expect(faults[0]?.atStake).toBeUndefined();
  });
});

describe("a fix", () => {
  const fixOf = (fields, post = log(FIRST)) =>
    /\*\*Fix\*\*.*(?=\n\n<small>)/s.exec(advise(post, knowing(fields)).reply)?.[0];
  const check = step("look", "All is well.", "kubectl -n {ns} get pods");

  it("says which variables to set first", () => {
    const set = [
      { name: "SIZE", ...text("the new size") },
      { name: "DISK", ...text("the disk") },
    ];
    const fix = [step("repair", "Grow it.", `grow "\${DISK:?}" "\${SIZE:?}"`, { set })];
    expect(fixOf({ fix })).toContain("First set `SIZE` to the new size. Also set `DISK` to the disk.");
  });

  it("is numbered, with its alternatives and later rungs in one fold", () => {
    const set = { name: "SIZE", ...text("the new size") };
    const fix = [
      step("repair", "Grow it.", `grow "\${SIZE:?}"`, { set, on: "every-node" }),
      step("repair", "Buy a disk.", [], { or: true }),
      step("note", "It may take a while."),
      BACK_UP,
      DISCARD,
    ];
    expect(fixOf({ fix, check })).toBe(`**Fix**
This is for \`${FIRST}\`, in the namespace \`shop\`.

1. Grow it. First set \`SIZE\` to the new size.
\`\`\`sh
# On every node
grow "\${SIZE:?}"
\`\`\`

It may take a while.

**Check**: All is well.
\`\`\`sh
kubectl -n shop get pods
\`\`\`

[details="If it still fails"]
Instead of step 1: Buy a disk.

2. Copy it.
\`\`\`sh
kubectl -n shop cp ${FIRST}:/data saved
\`\`\`

3. ⚠️ **This can lose data.** Empty it.
\`\`\`sh
kubectl -n shop delete pvc data-${FIRST}
\`\`\`
[/details]`);
  });

  it("can be given one rung at a time", () => {
    const knowledge = knowing({ check });
    const { diagnosis, faults } = advise(log(FIRST), knowledge);
    const context = { diagnosis, knowledge, voice: createVoice("en", knowledge) };
    const second = render(fixSection(faults[0], context, { rung: 1 }), DISCOURSE_DIALECT);
    expect(second).toMatch(/^\*\*Fix\*\*.*?\n\n2\. Copy it\..*3\. ⚠️.*\*\*Check\*\*/s);
    expect(second).not.toMatch(/details|Restart/);
  });

  it("opens with an alternative as a step of its own, when the step before it does not apply", () => {
    expect(fixOf({ fix: [{ ...RESTART, if: "refused" }, step("repair", "Wait.", [], { or: true })] })).toContain(
      "1. Wait.",
    );
  });

  it("holds an alternative back with its step", () => {
    expect(fixOf({ fix: [RESTART, step("repair", "Reinstall.", [], { or: true })] }, fenced(DAMAGED))).not.toContain(
      "Reinstall",
    );
  });

  it("names a file that could not be read, and asks for its text", () => {
    const attachments = [{ name: "shot.png", state: "unreadable", reason: "no-text", fromImage: true }];
    const reply = writeReply(advise(log(FIRST)).diagnosis, knowing(), { botName: "podmedic", attachments });
    expect(reply).toMatch(/`shot.png`.*as text/);
  });

  it("gives the outline, not a bare note, when no step applies", () => {
    const fix = [
      { ...step("repair", "Never."), if: "not damaged" },
      { ...text("Keep that change."), does: "note" },
    ];
    const { reply } = advise(log(FIRST), knowing({ fix, outline: text("Replace the widget.") }));
    expect([reply.includes("Replace the widget."), reply.includes("Keep that change.")]).toEqual([true, false]);
  });

  it("keeps long commands in sight", () => {
    const fix = [step("repair", "Count.", ["one", "two", "three", "four", "five", "six", "seven"])];
    expect(fixOf({ fix })).toContain("1. Count.\n```sh\none");
  });

  it("holds a discard back below confirmed, with the steps that only prepare for it", () => {
    const stop = step("repair", "Stop it.", "kubectl -n {ns} scale {server_workload} --replicas=0");
    const fields = { confirmed: [], likely: "damaged", fix: [stop, DISCARD], outline: text("It has to be emptied.") };
    const { commands, reply } = advise(log(FIRST), knowing(fields));
    expect(commands).toEqual([]);
    expect(reply).toContain("It has to be emptied. Some steps can lose data");
  });

  it("warns of a destroying command that its entry does not mark, and asks for a backup", () => {
    const fix = [{ ...text("Empty it."), run: "kubectl -n {ns} delete pvc data-{server}" }];
    expect(fixOf({ fix })).toContain("1. ⚠️ **This can lose data.** Empty it. Back the data up before you do this.");
  });

  it("gives a step once for each value that its condition captures", () => {
    const fix = [step("repair", "Delete {widget}.", "kubectl -n {ns} delete widget {widget}", { if: "refused" })];
    const post = log(FIRST, `${DAMAGED}\nWidget "left" is refused\nWidget "right" is refused`);
    expect(advise(post, knowing({ fix })).commands).toEqual(
      ["left", "right"].map((name) => `kubectl -n shop delete widget ${name}`),
    );
  });

  it("gives Helm 2 no -n", () => {
    const fix = [step("look", "See.", "helm -n {ns} list")];
    expect(advise(`Helm v2.15.0\n${log(FIRST)}`, knowing({ fix })).commands).toEqual(["helm list"]);
    expect(advise(`Helm v3.15.0\n${log(FIRST)}`, knowing({ fix })).commands).toEqual(["helm -n shop list"]);
  });

  it("checks every member's role and a write only after a fault of replication", () => {
    expect(fixOf({})).toMatch(/\*\*Check\*\*.*\n```sh\nkubectl -n shop get pods\n```/);
    expect(fixOf({ check: { use: "replicas-linked" } })).toMatch(
      /\*\*Check\*\*.*orders-redis-ha-server-\[0-9\]\+.*info replication\\nset podmedic-check/s,
    );
  });
});

it.each(["-n {ns}", "--namespace {ns}", "--namespace={ns}"])(
  "fills `%s`, or leaves it out, like any other spelling",
  (flag) => {
    const knowledge = knowing({ fix: [step("repair", "Restart it.", `kubectl ${flag} delete pod {server}`)] });
    const commandFor = (typed) =>
      advise(`$ kubectl ${typed} shop-redis-0\n${DAMAGED}`, knowledge).faults[0].fix[0].commands[0].text;
    expect(commandFor("logs")).toBe("kubectl delete pod shop-redis-0");
    expect(commandFor("-n shop logs")).toBe(`kubectl ${flag.replace("{ns}", "shop")} delete pod shop-redis-0`);
  },
);

it("leaves Redis's `bind` alone when only HAProxy fails for want of IPv6", () => {
  const proxy =
    "[ALERT] (1) : Binding for frontend ft_redis_master: cannot create receiving socket (Address family not supported by protocol)";
  const warning =
    "1:X 03 Mar 2025 10:02:11.482 # Warning: Could not create server TCP listening socket ::*:26379: unable to bind socket, errno: 97";
  const post = [
    fenced("$ kubectl -n shop logs orders-redis-ha-haproxy-5957474465-9l2kw -c haproxy", proxy),
    fenced(`$ kubectl -n shop logs ${FIRST} -c sentinel`, warning),
  ].join("\n");
  const { faults, commands } = advise(post, bundled);
  expect(faults[0].id).toBe("ip-family-mismatch");
  expect(commands.join("\n")).not.toContain("CONFIG_MAP");
});
