// No step reports success when it failed, waits for ever, or deletes a pod that is only starting.
import { spawnSync } from "node:child_process";
import { beforeEach, describe, expect, it } from "vitest";
import { folderWith } from "../support/folders.ts";
import { knowledge } from "../support/knowledge.ts";
import { fixes, scriptsOf } from "./scripts.ts";

const CHANGES =
  /kubectl (?:-n \S+ )?(annotate|apply|create|debug|delete|label|patch|replace|rollout \w+|scale|set|taint)\b/g;

// Every listing has what a step may look for.
const CLUSTER = String.raw`
sleep() { :; }
helm() { :; }
kubectl() {
  [[ $* == *'-f -'* || $* == *'exec -i'* ]] && cat >/dev/null
  if [[ $FAILING && " $* " == *" $FAILING "* && $* != *--dry-run* && $* != *--local* ]]; then
    echo failed >&3
    # Only the calls for one object fail, so that a later success cannot hide them.
    [[ $FIRST ]] || FIRST=$*
    [[ $FIRST != "$*" ]]
    return
  fi
  case $* in
    *exec*-cli*) echo asked >&3; printf '%s\n' "$ANSWER"; [[ $ANSWER == OK || $* != *--cluster* ]] ;;
    *exec*) echo 10.0.0.5 ;;
    *'get service '* | *--ignore-not-found*) false ;;
    *'-o name'*) printf '%s\n' $NAMES ;;
    *'get pods -A'*) printf 'kube-system %s-a\n' calico-node kube-proxy ;;
    *'get deployments -A'*) printf '%s provisioner nfs-client-provisioner:v3\n' a b ;;
    *'get secret'*) echo word | base64 ;;
    *get*) echo 1 ;;
  esac
}`;
const PODS = ["web-redis-ha-server", "argocd-redis-ha-server", "cart-redis-node"].flatMap((set) => [
  `${set}-0`,
  `${set}-1`,
]);
const DEPLOYMENTS = ["coredns", "nodelocaldns", "argocd-server", "argocd-repo-server"];
const NAMES = [...PODS.map((name) => `pod/${name}`), ...DEPLOYMENTS.map((name) => `deployment/${name}`)].join(" ");
const BACKUPS = [...PODS, "stuck"].flatMap((pod) =>
  ["/dump.rdb", "/appendonlydir", ".rdb"].map((file) => [`backup-${pod}-1${file}`, "REDIS"]),
);

let cwd = "";
beforeEach(async () => {
  cwd = await folderWith(Object.fromEntries(BACKUPS));
});

function run(script, env) {
  const { status, stdout, output } = spawnSync("bash", ["-c", `${CLUSTER}\n${script}`], {
    cwd,
    env: { PATH: process.env.PATH, NAMES, ANSWER: "OK", ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  return { status, stdout, calls: output[3] };
}

const steps = fixes
  .filter(({ on }) => !on)
  .flatMap((step) =>
    scriptsOf(step)
      .slice(-1)
      .map((script) => ({ step, script })),
  );
const scripts = [...new Set(steps.map(({ script }) => script))];
const checks = new Set(
  [...knowledge.causes.values()].flatMap(({ check }) =>
    check.flatMap((item) => knowledge.steps.get(item.use) ?? [item]),
  ),
);

it("fails when a change is refused, or a rollout stalls", () => {
  const attempts = scripts.flatMap((script) => {
    const verbs = [...new Set([...script.matchAll(CHANGES)].map(([, verb]) => verb))];
    // A step that tries again is judged by how its rollout ends.
    return (script.includes("for TRY") ? ["rollout status"] : verbs).map((verb) => ({
      script,
      verb,
      ...run(script, { FAILING: verb }),
    }));
  });
  const failed = attempts.filter(({ calls }) => calls?.includes("failed"));
  expect(failed.length).toBeGreaterThan(attempts.length * 0.75);
  expect(failed.filter(({ status }) => status === 0).map(({ verb, script }) => `${verb}: ${script}`)).toEqual([]);
});

it("fails when Redis refuses the password, or shows that if it only looks", () => {
  const attempts = steps
    .filter(({ script }) => script.includes("-cli --no-auth-warning"))
    .map(({ step, script }) => ({ step, script, ...run(script, { ANSWER: "NOAUTH Authentication required." }) }));
  const isShown = ({ step, stdout }) => step.does === "look" && !checks.has(step) && stdout.includes("NOAUTH");
  expect(attempts.filter(({ calls }) => !calls).map(({ script }) => script)).toEqual([]);
  expect(attempts.filter((attempt) => attempt.status === 0 && !isShown(attempt)).map(({ script }) => script)).toEqual(
    [],
  );
});

it.each(["restart-dns", "restart-network-pods", "upgrade-nfs-provisioner"])(
  "fails when %s finds nothing to change",
  (id) => {
    const [script] = scriptsOf(knowledge.steps.get(id)?.[0]);
    expect(run(script, {}).status).toBe(0);
    expect(run(`kubectl() { :; }\n${script}`, {}).status).not.toBe(0);
  },
);

it("sets a limit on every wait", () => {
  const commands = scripts.flatMap((script) => script.split(/&&|\|\||[;\n]/));
  const waits = commands.filter((command) => /kubectl .*\b(?:delete|drain|wait|rollout status) /.test(command));
  expect(waits.filter((command) => !/--timeout=[1-9]|--wait=false|--force/.test(command))).toEqual([]);
  expect(
    commands.filter((command) => /kubectl .*(?:logs.* -f| -w| --watch| --follow)\b/.test(command.split("|")[0])),
  ).toEqual([]);
});

describe("a damaged nodes.conf", () => {
  const [script] = scriptsOf(knowledge.steps.get("rewrite-cluster-config")?.[0]).slice(-1);
  const line = (id, flags) => `${id} 10.0.0.5:6379@16379 ${flags} - 0 0 1 connected\n`;
  const written = (...flags) => {
    const kubectl = `ls() { :; }; kubectl() { case $* in *' tee '*) cat ;; *'cluster nodes') echo "$VIEW" ;; *'-o name') echo pod/cart-redis-node-1 ;; esac; }`;
    return run(`${kubectl}\n${script}`, { VIEW: flags.map((flag, at) => line(at, flag)).join("") }).stdout;
  };

  it("is written again as the failed member's own", () =>
    expect(written("myself,master", "slave,fail")).toBe(line(0, "master") + line(1, "myself,slave")));

  it("is left when it is not clear which member that is", () =>
    expect(written("myself,master", "slave,fail", "master,fail?")).toBe(""));
});

it("calls Redis's client only with the password", () => {
  const commands = fixes.flatMap((step) => step.run);
  expect(commands.filter((command) => /(?:redis|valkey)-cli/.test(command))).toEqual([]);
});

describe("a rollout", () => {
  const [script] = scriptsOf(knowledge.steps.get("roll-out")?.[0]).slice(-1);
  const deletes = (row, revision = "old") => {
    const kubectl = `kubectl() {
      case $* in
        *updateRevision*) echo cart-redis-node-new ;;
        *'get pods -l controller-revision-hash!=cart-redis-node-${revision}') ;;
        *'get pods'*) echo 'cart-redis-node-1 ${row}'; echo 'other-redis-node-1 0/2 Error 3 9m' ;;
        *delete*) echo "deleted $5" ;;
      esac
    }`;
    return run(`${kubectl}\n${script}`, {}).stdout.trim();
  };

  it.each([
    "1/2 CrashLoopBackOff 4 (9s ago) 95s",
    "0/2 Init:ErrImagePull 0 8s",
    "0/2 Pending 0 40s",
    "1/2 Running 0 7m",
  ])("recreates a member that is stuck without the change: %s", (row) =>
    expect(deletes(row)).toBe("deleted cart-redis-node-1"),
  );

  it.each(["0/2 Init:0/1 0 21s", "1/2 Running 0 80s", "2/2 Running 5 (3d ago) 9d"])(
    "leaves one that is starting or well: %s",
    (row) => expect(deletes(row)).toBe(""),
  );

  it("leaves one that has the change", () => expect(deletes("0/2 Pending 0 9m", "new")).toBe(""));
});
