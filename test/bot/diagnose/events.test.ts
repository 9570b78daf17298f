import { describe, expect, it } from "vitest";
import { diagnose, gatherFacts } from "../../../bot/diagnose/index.ts";
import { read } from "../../../bot/read/index.ts";
import { knowledge } from "../../support/knowledge.ts";
import { fence, pods } from "../../support/output.ts";

const POD = "shop-redis-ha-server-0";
const PULL = `Warning Failed pod/${POD} Failed to pull image "redis:9"`;
const NO_ROOM = `Warning FailedScheduling pod/${POD} 0/3 nodes are available: 3 Insufficient cpu.`;
const MOUNT = `Warning FailedMount pod/${POD} MountVolume.SetUp failed for volume "data"`;
const NO_SECRET = `Warning Failed pod/${POD} Error: secret "shop-redis" not found`;
const STARTED = `Normal Started pod/${POD} Started container redis`;
const MISSED = `Warning Unhealthy pod/${POD} Liveness probe failed: context deadline exceeded`;
const CREATED = `Normal SuccessfulCreate statefulset/shop-redis-ha-server create Pod ${POD} in StatefulSet shop-redis-ha-server successful`;
const WAITING = `Normal ExternalProvisioning persistentvolumeclaim/data-${POD} Waiting for a volume to be created`;

const events = (...lines) => fence("$ kubectl -n cache get events", ...lines);
const judge = (...posts) => {
  const { lines } = gatherFacts(
    posts.map((post) => read(post, knowledge)),
    knowledge,
  );
  const reasons = (isMeant) =>
    [...lines]
      .filter(([, judged]) => judged.block.source !== "get" && isMeant(judged))
      .map(([{ text }]) => /(?:Warning|Normal) (\w+)/.exec(text)?.[1] ?? text);
  return { stale: reasons(({ age }) => age === "expired"), routine: reasons(({ trust }) => trust === "possible") };
};

describe("an event is stale", () => {
  it.each([
    ["when its pod was created after it", events(`45s ${PULL}`, `3s ${CREATED}`), "Failed"],
    ["when it is older than its pod", `${pods(`${POD} 0/2 Pending 0 20s`)}\n${events(`13m ${PULL}`)}`, "Failed"],
    [
      "when the pod has a node since",
      `${pods(`${POD} 0/2 Init:0/1 0 9m`)}\n${events(`8m ${NO_ROOM}`)}`,
      "FailedScheduling",
    ],
    [
      "when a container started since",
      events(`8m ${MOUNT}`, `2m Normal Started pod/${POD} Started container redis`),
      "FailedMount",
    ],
    ["when the scheduler has spoken again", events(`8m ${NO_ROOM}`, `1m ${NO_ROOM}`), "FailedScheduling"],
    ["when the scheduler tried again a second later", events(`8s ${NO_ROOM}`, `7s ${NO_ROOM}`), "FailedScheduling"],
    ["when its pod is ready", `${pods(`${POD} 2/2 Running 0 9m`)}\n${events(`8m ${PULL}`)}`, "Failed"],
    [
      "when its claim's pod runs",
      `${pods(`${POD} 1/2 Running 0 9m`)}\n${events(`8m ${WAITING}`)}`,
      "ExternalProvisioning",
    ],
    [
      "when its pod runs, though not ready",
      `${pods(`${POD} 1/2 Running 0 9m`)}\n${events(`8m ${NO_SECRET}`)}`,
      "Failed",
    ],
    ["when the container was started after all", events(`8m ${NO_SECRET}`, `7m ${STARTED}`), "Failed"],
    ["when a ready pod missed one probe", `${pods(`${POD} 2/2 Running 0 9m`)}\n${events(`9s ${MISSED}`)}`, "Unhealthy"],
    [
      "when a ready pod missed a few probes in one stall",
      `${pods(`${POD} 2/2 Running 0 9m`)}\n${events(`9s (x3 over 15s) ${MISSED}`)}`,
      "Unhealthy",
    ],
    [
      "when a ready pod missed one probe, long after its last restart",
      `${pods(`${POD} 2/2 Running 6 (3d ago) 9d`)}\n${events(`9s ${MISSED}`)}`,
      "Unhealthy",
    ],
    ["when its pod is gone", `${pods("shop-redis-ha-server-1 0/2 Pending 0 9m")}\n${events(`8m ${PULL}`)}`, "Failed"],
  ])("%s", (_, post, reason) => {
    expect(judge(post).stale).toEqual([reason]);
  });

  it.each([
    ["as lately", "8m", 2],
    ["unless it has met it again since", "20s", 1],
  ])("when its pod is not listed, and another got past the same fault %s", (_, age, count) => {
    const listed = events(`8m ${NO_SECRET}`, `${age} ${NO_SECRET.replace(POD, "web-6d8c4cb4d-x7m2p")}`);
    expect(judge(`${pods(`${POD} 2/2 Running 0 9m`)}\n${listed}`).stale).toHaveLength(count);
  });

  it("with the lines that its message runs on into", () => {
    const post = events(`9m ${MOUNT}`, "Output: mount: unknown filesystem type 'nfs'", `1m ${CREATED}`);
    expect(judge(post).stale).toEqual(["FailedMount", "Output: mount: unknown filesystem type 'nfs'"]);
  });
});

describe("an event still counts", () => {
  it.each([
    ["when it is of the same moment as the pod", [events(`4s ${NO_ROOM}`, `3s ${CREATED}`)]],
    ["when the table was listed a little before", [`${pods(`${POD} 0/2 Pending 0 2s`)}\n${events(`3m ${NO_ROOM}`)}`]],
    ["when the row is from an earlier post", [pods(`${POD} 2/2 Running 0 1m`), events(`40m ${NO_ROOM}`)]],
    [
      "when another pod has moved on",
      [events(`8m ${NO_ROOM}`, "1m Normal Scheduled pod/web-0 Successfully assigned cache/web-0 to a")],
    ],
    [
      "when another container started, and one still lacks its image",
      [`${pods(`${POD} 1/2 ImagePullBackOff 0 9m`)}\n${events(`8m ${PULL}`, `7m ${STARTED}`)}`],
    ],
    [
      "when a ready pod keeps missing its probe",
      [`${pods(`${POD} 2/2 Running 0 9m`)}\n${events(`9s (x30 over 8m) ${MISSED}`)}`],
    ],
    [
      "when a pod that missed its probe is ready only between restarts",
      [`${pods(`${POD} 2/2 Running 6 (20s ago) 9d`)}\n${events(`25s ${MISSED}`)}`],
    ],
    ["when a namesake elsewhere is healthy", [`${fence(`other ${POD} 2/2 Running 0 9m`)}\n${events(`8m ${NO_ROOM}`)}`]],
  ])("%s", (_, posts) => {
    expect(judge(...posts).stale).toEqual([]);
  });
});

it("a Normal event proves nothing, unless it tells of a failure or of a wait that goes on", () => {
  expect(judge(events(`9s ${WAITING}`)).routine).toEqual(["ExternalProvisioning"]);
  expect(judge(`${pods(`${POD} 0/2 Pending 0 9m`)}\n${events(`9s ${WAITING}`)}`).routine).toEqual([]);
  expect(judge(events(`9s Normal BackOff pod/${POD} Back-off pulling image "redis:9"`)).routine).toEqual([]);
});

describe("namesakes in two namespaces", () => {
  const rowsOf = (...posts) =>
    gatherFacts(
      posts.map((post) => read(post, knowledge)),
      knowledge,
    ).rows.map(({ namespace, ready }) => `${namespace} ${ready}`);

  it("both stay", () => {
    expect(rowsOf(fence(`shop ${POD} 1/2 Error 3 9m`, `ops ${POD} 2/2 Running 0 9d`))).toEqual(["shop 1/2", "ops 2/2"]);
  });

  it("are each replaced by a later listing of their own namespace only", () => {
    const both = fence(`cache ${POD} 1/2 Error 3 9m`, `ops ${POD} 2/2 Running 0 9d`);
    expect(rowsOf(both, pods(`${POD} 0/2 Pending 0 1m`))).toEqual(["ops 2/2", "cache 0/2"]);
  });
});

it("an earlier pod's scheduling clears nothing of its successor's, wherever it is listed", () => {
  const scheduled = `Normal Scheduled pod/${POD} Successfully assigned cache/${POD} to node2`;
  const post = `${pods(`${POD} 0/2 Pending 0 20s`)}\n${events(`12s ${NO_ROOM}`, `40s ${scheduled}`, `15s ${CREATED}`)}`;
  expect(diagnose([read(post, knowledge)], knowledge).faults[0]?.id).toBe("insufficient-resources");
});
