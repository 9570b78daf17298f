// The bundled steps' commands, filled in for a sample post of each distribution.
import { fillCommands } from "../../bot/diagnose/advice/fill.ts";
import { scopeOf } from "../../bot/diagnose/advice/names.ts";
import { examine } from "../../bot/diagnose/examine.ts";
import { prove } from "../../bot/diagnose/hits/conditions.ts";
import { listSignals } from "../../bot/knowledge/index.ts";
import { read } from "../../bot/read/index.ts";
import { knowledge } from "../support/knowledge.ts";

const crashing = (namespace, ...pods) =>
  pods.map((pod) => `${namespace} ${pod} 0/2 CrashLoopBackOff 4 9m 10.0.0.5 node1`).join("\n");
const release = (namespace, fn) => crashing(namespace, `${fn}-server-1`, `${fn}-haproxy-6d8c4cb4d-x7m2p`);
export const POSTS = {
  "kubesphere-2": `ks-apigateway cannot use redis\n${release("kubesphere-system", "redis-ha")}`,
  "kubesphere-3": `${release("kubesphere-system", "redis-ha")}\n${crashing("kube-system", "calico-node-6d8c4cb4d-x7m2p")}`,
  "kubesphere-4": release("kubesphere-system", "ks-core-redisha"),
  "kubesphere-4-redis": `KubeSphere 4.1.2\n${crashing("kubesphere-system", "redis-6d8c4cb4d-x7m2p")}`,
  "kubesphere-redis": crashing("kubesphere-system", "redis-6d8c4cb4d-x7m2p"),
  "argocd-helm": `From the helm chart:\n${release("argocd", "argocd-redis-ha")}`,
  argocd: release("argocd", "argocd-redis-ha"),
  "argocd-redis": crashing("argocd", "argocd-redis-6d8c4cb4d-x7m2p"),
  "helm-release": release("cache", "web-redis-ha"),
  valkey: crashing("shop", "cart-valkey-node-0"),
  other: crashing("shop", "cart-redis-node-0"),
};
const captures = listSignals(knowledge)
  .flatMap(({ line = [] }) => line)
  .flatMap((pattern) => pattern.captures)
  .filter((name) => name !== "fn" && name !== "node");
/** Every namespace has objects called `stuck`. */
const CAPTURED = { ...Object.fromEntries(captures.map((name) => [name, "stuck"])), ip: "10.0.0.5", ordinal: "1" };
/** What a poster would set. Any other variable is `stuck`. */
const VARIABLES = {
  NODE: "node1",
  NODES: "node1",
  OLD_NODE: "node1",
  CLIENT: "deployment/stuck",
  WORKLOAD: "deployment/stuck",
  CONTAINER: "redis",
  CPU: "1",
  MEMORY: "1Gi",
  SIZE: "2Gi",
  USER_ID: "1000",
  OWNER: "1000",
  NAMESPACE: "shop",
  SETTING: "NAME=value",
  HARD: '"pods":"9"',
};

export const withKubectl = (steps) => steps.filter((step) => step.run?.some((command) => command.includes("kubectl")));
export const fixes = withKubectl([
  ...[...knowledge.causes.values()].flatMap(({ fix, check }) => [...fix, ...check]),
  ...[...knowledge.steps.values()].flat(),
]);

export const matchesOf = (post) => examine([read(post, knowledge)], knowledge).matches;
export const placed = Object.values(POSTS).map(matchesOf);

/** A step's commands for each sample that meets its condition; where none does, for each whose distribution does. */
export function scriptsOf(step, samples = placed) {
  const isAboutDistribution = ({ signal }) => "distribution" in (knowledge.signals.get(signal) ?? {});
  const isShared = step.if?.flat().every(({ signal }) => knowledge.signals.has(signal));
  const isMet = isShared && placed.some((matches) => prove(step.if, matches));
  const condition = isMet ? step.if : step.if?.map((terms) => terms.filter(isAboutDistribution));
  const purpose = fixes.includes(step) && step.does !== "look" ? "change" : "look";
  const variables = (step.set ?? []).map(({ name }) => `${name}='${VARIABLES[name] ?? "stuck"}'`);
  return samples.flatMap((matches) => {
    const scope = { ...scopeOf([], matches), hits: [{ values: CAPTURED, line: {} }] };
    const commands = prove(condition, matches) && fillCommands(step.run, scope, purpose);
    return commands ? [...variables, commands].join("\n") : [];
  });
}
