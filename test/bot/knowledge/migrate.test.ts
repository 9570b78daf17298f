import { describe, expect, it } from "vitest";
import { analyze } from "../../../bot/analyze/index.ts";
import { BUNDLED_KNOWLEDGE_DIR } from "../../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../../bot/knowledge/load/index.ts";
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

it("marks a request that does more than read", async () => {
  const run = ["kubectl get pods", "kubectl run test --image=redis", "rm /data/dump.rdb"].map((run) => ({ run }));
  const { evidence } = await overlay({ "evidence.yaml": { test: { title: step("a"), shows: step("b"), run } } });
  expect(evidence.get("test").run.map(({ creates_pod }) => creates_pod)).toEqual([false, true, true]);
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
