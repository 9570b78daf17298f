import { describe, expect, it } from "vitest";
import { analyze } from "../../bot/analyze/index.ts";
import { knowledge } from "../support/knowledge.ts";

const answer = (...lines) => analyze(["```", ...lines, "```"].join("\n"), knowledge);
const leading = ({ findings: [first] }) => `${first?.id} ${first?.confidence}`;
const unscheduled = (pod, reasons) => [
  `$ kubectl -n shop describe pod ${pod}`,
  "Events:",
  `  Warning  FailedScheduling  9s  default-scheduler  0/4 nodes are available: ${reasons}.`,
];

describe("a member whose volume's node has a taint that the scheduler does not name", () => {
  const event = unscheduled(
    "cart-redis-ha-server-1",
    "1 node(s) had untolerated taint(s), 3 node(s) didn't match PersistentVolume's node affinity",
  );
  const taints = (key) => [
    "$ kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key'",
    "NODE      TAINTS",
    "worker-a  <none>",
    `worker-b  ${key}`,
  ];

  it("is asked for the taints, and keeps its claim", () => {
    const analysis = answer(...event);
    expect(leading(analysis)).toBe("taint-unschedulable likely");
    expect(analysis.requests.map(({ id }) => id)).toContain("node-taints");
    expect(analysis.reply).not.toContain("delete pvc");
  });

  it("is confirmed by a taint of the poster's own", () => {
    expect(leading(answer(...event, ...taints("team")))).toBe("taint-unschedulable confirmed");
  });

  it("is the volume's fault when only the control plane is tainted", () => {
    const analysis = answer(...event, ...taints("node-role.kubernetes.io/control-plane"));
    expect(analysis.findings[0].id).toBe("volume-node-affinity");
  });
});

describe("the fix for anti-affinity", () => {
  it("leaves the members alone when only HAProxy is stuck", () => {
    const { reply } = answer(
      ...unscheduled("cart-redis-ha-haproxy-6d8c4cb4d-x7m2p", "4 node(s) didn't match pod anti-affinity rules"),
    );
    expect(reply).toContain("patch deployment/cart-redis-ha-haproxy");
    expect(reply).not.toContain("statefulset/");
    expect(reply).not.toContain("can lose data");
  });
});

describe("the fix for a refused upgrade", () => {
  const upgrade = "$ helm -n shop upgrade cart ./chart";
  const refused =
    'StatefulSet.apps "cart-redis-ha-server" is invalid: spec: Forbidden: updates to statefulset spec for fields other than';

  it("takes the kind that stands beside the name", () => {
    const { reply } = answer(upgrade, `Deployment failed: ${refused}`);
    expect(reply).toContain("kubectl -n shop delete statefulset cart-redis-ha-server --cascade=orphan");
    expect(reply).not.toContain("delete deployment");
  });

  it("deals with each refused workload, and stops no other program's pods", () => {
    const other = 'Deployment.apps "cart-charts" is invalid: spec.selector: Invalid value: {}: field is immutable';
    const { reply } = answer(upgrade, `Error: UPGRADE FAILED: ${other} && ${refused}`);
    expect(reply).toContain("delete statefulset cart-redis-ha-server --cascade=orphan");
    expect(reply).toContain("delete deployment cart-charts --cascade=orphan");
  });
});

describe("the fix for a privileged init container", () => {
  it("removes it, and does not lower the namespace's policy", () => {
    const { reply } = answer(
      "$ kubectl -n shop describe statefulset cart-redis-ha-server",
      "Events:",
      '  Warning  FailedCreate  4s  statefulset-controller  create Pod cart-redis-ha-server-0 in StatefulSet cart-redis-ha-server failed error: pods "cart-redis-ha-server-0" is forbidden: violates PodSecurity "baseline:latest": privileged (container "init-sysctl" must not set securityContext.privileged=true)',
    );
    expect(reply).toContain('{"name":"init-sysctl","$patch":"delete"}');
    expect(reply).not.toContain("enforce=");
  });
});
