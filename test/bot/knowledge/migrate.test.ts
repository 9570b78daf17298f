import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { inspectKnowledge, loadKnowledge, requireValid } from "../../../bot/knowledge/load/index.ts";
import { withCauses } from "../../support/causes.ts";
import { folderWith, GREMLIN_POST, gremlins } from "../../support/folders.ts";

const step = (name, fields) => ({ en: `<${name}>`, zh: name, ...fields });
const STOP = step("stop", { run: "kubectl -n {ns} scale statefulset cache --replicas=0" });
const WIPE = step("wipe", { run: "kubectl -n {ns} delete pvc data-{server}", destroys: true });
const START = step("start", { run: "kubectl -n {ns} scale statefulset cache --replicas=3" });

const atLevel = (level, fields) => gremlins({ confirmed: [], [level]: "eaten", ...fields });
const listOffered = (knowledge) => analyze(GREMLIN_POST, knowledge).reply.match(/(?<=<)(?:stop|wipe|start)(?=>)/g);
const offer = (level, fix) => listOffered(withCauses({ gremlins: atLevel(level, { fix }) }));
const overlay = async (files) => loadKnowledge([BUNDLED_KNOWLEDGE_DIR, await folderWith(files)]);

it.each([
  [{ run: "kubectl -n {ns} get pods" }, "look"],
  [{ run: "systemctl restart kubelet" }, "repair"],
  [{}, "repair"],
  [{ destroys: true }, "discard"],
  [{ run: "rm /data/dump.rdb" }, "discard"],
  [{ run: "rm /data/dump.rdb", does: "repair" }, "discard"],
])("takes the step %j for a %s", (fields, does) => {
  const { causes } = withCauses({ gremlins: gremlins({ fix: [step("x", fields)] }) });
  expect(causes.get("gremlins").fix).toMatchObject([{ does }]);
});

it("takes a check for a look, even when it is a shared step that a fix uses too", async () => {
  const { causes, steps } = await overlay({
    "steps.yaml": { ping: [step("ping", { run: "kubectl -n {ns} exec {server} -- redis-cli ping" })] },
    "causes/gremlins.yaml": gremlins({ fix: [{ use: "ping" }], check: [{ use: "ping" }, step("wait")] }),
  });
  expect(causes.get("gremlins").check).toMatchObject([{ does: "look" }, { does: "look" }]);
  expect(steps.get("ping")).toMatchObject([{ does: "repair" }]);
});

it("switches off and names a request that changes anything, and loads the rest of its folder", async () => {
  const commands = [
    "kubectl exec one -- redis-cli flushall",
    "kubectl get leases",
    "kubectl run test --rm --image=redis",
  ];
  const dir = await folderWith({
    "evidence.yaml": { test: { title: step("a"), shows: step("b"), run: commands.map((run) => ({ run })) } },
    "causes/gremlins.yaml": atLevel("likely", { ask: ["test"] }),
  });
  const inspection = inspectKnowledge(takeSnapshot([BUNDLED_KNOWLEDGE_DIR, dir]));
  expect(inspection.problems).toMatchObject([{ severity: "error", path: ["test", "run", 0] }]);
  const knowledge = requireValid(inspection);
  expect(knowledge.evidence.get("test").run.map(({ creates_pod }) => creates_pod)).toEqual([false, true]);
  expect(analyze(GREMLIN_POST, knowledge).requests).toContainEqual({ id: "test", command: "kubectl get leases" });
});

it("guards a destroying step that has no mark: it needs a confirmed cause and a pod, and asks for a backup", () => {
  const fix = [step("wipe", { run: "kubectl delete pvc -l app=redis" })];
  const answer = (level, post) => analyze(post, withCauses({ gremlins: atLevel(level, { fix }) })).reply;
  expect(answer("confirmed", GREMLIN_POST)).toMatch(/Back the data up.*kubectl delete pvc/s);
  expect(answer("likely", GREMLIN_POST)).not.toContain("kubectl delete");
  const withoutPods = answer("confirmed", GREMLIN_POST.replace(/^.*server-0.*\n/gm, ""));
  expect(withoutPods).toContain("confirmed");
  expect(withoutPods).not.toContain("kubectl delete");
});

describe("a fix whose steps do not say what they do", () => {
  it("keeps the steps before and after a destroying one that is held back", () => {
    expect(offer("likely", [STOP, WIPE, START])).toEqual(["stop", "start"]);
    expect(offer("likely", [WIPE, START])).toEqual(["start"]);
    expect(offer("likely", [STOP, WIPE])).toEqual(["stop"]);
  });

  it("offers the destroying step for a confirmed cause, in its place among the others", () => {
    expect(offer("confirmed", [STOP, WIPE])).toEqual(["stop", "wipe"]);
    expect(offer("confirmed", [STOP, WIPE, START])).toEqual(["stop", "start", "stop", "wipe", "start"]);
  });

  it("repeats nothing when the destroying step does not apply", () => {
    expect(offer("confirmed", [STOP, { ...WIPE, if: "not eaten" }, START])).toEqual(["stop", "start"]);
  });

  it("keeps them too when the destroying step is a shared one", async () => {
    const knowledge = await overlay({
      "steps.yaml": { wipe: [WIPE, START] },
      "causes/gremlins.yaml": atLevel("likely", { fix: [{ use: "wipe" }, STOP] }),
    });
    expect(listOffered(knowledge).sort()).toEqual(["start", "stop"]);
  });
});

it("leaves the order of steps that do say it", () => {
  expect(offer("confirmed", [{ ...STOP, does: "repair" }, WIPE, START])).toEqual(["stop", "wipe", "start"]);
});
