export { Cluster, NODES, type ShellOptions } from "./cluster.ts";
export { writeKubeconfig } from "./credentials.ts";
export { isReady, runningCluster, startCluster, stopCluster } from "./lifecycle.ts";
export { withLock } from "./lock.ts";
export { listPods, type Pod } from "./pods.ts";
