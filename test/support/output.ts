/** Pieces of posts about one release, `shop`, from which tests build a case's history. */

export const fence = (...lines) => `\`\`\`text\n${lines.join("\n")}\n\`\`\``;

const table = (command, header, rows) => fence(`$ kubectl ${command}`, header, ...rows);
const POD_HEADER = "NAME READY STATUS RESTARTS AGE";

export const pods = (...rows) => table("-n cache get pods", POD_HEADER, rows);
export const dnsPods = (...rows) => table("-n kube-system get pods -l k8s-app=kube-dns", POD_HEADER, rows);
export const logs = (container, ...lines) =>
  fence(`$ kubectl -n cache logs shop-redis-ha-server-0 -c ${container}`, ...lines);
export const services = (...suffixes) =>
  table("-n cache get services", "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE", [
    "shop-redis-ha ClusterIP None <none> 6379/TCP,26379/TCP 2h",
    ...suffixes.map((suffix, at) => `shop-redis-ha-${suffix} ClusterIP 10.96.7.2${at} <none> 6379/TCP,26379/TCP 1m`),
  ]);

export const INIT_CRASH = pods("shop-redis-ha-server-0 0/3 Init:CrashLoopBackOff 6 11m");
export const CRASH = pods("shop-redis-ha-server-0 2/3 CrashLoopBackOff 4 25m");
export const HEALTHY = pods(...[0, 1, 2].map((n) => `shop-redis-ha-server-${n} 3/3 Running 0 4m`));
export const NODES = table("get nodes", "NAME STATUS ROLES AGE VERSION", ["node-a Ready worker 40d v1.29.4"]);
export const ALL_SERVICES = services("announce-0", "announce-1", "announce-2");
export const DNS_DOWN = dnsPods("coredns-6d8c4cb4d-x7m2p 0/1 CrashLoopBackOff 40 3h");
export const DNS_UP = dnsPods("coredns-7f9b6c5d8-k4w2z 1/1 Running 0 2m");

const NO_ANNOUNCE = "Error: Could not resolve the announce address for this pod";
export const DNS_LOG = logs("config-init", "Could not connect to Redis at shop-redis-ha:26379: Try again", NO_ANNOUNCE);
export const ANNOUNCE_LOG = logs("config-init", NO_ANNOUNCE);
export const DENIED_LOG = logs("config-init", "mkdir: can't create directory '/data/conf/': Permission denied");
export const VAGUE_LOG = logs("config-init", "Initializing config..");
export const LOOP_LOG = fence(
  "$ kubectl -n kube-system logs coredns-6d8c4cb4d-x7m2p",
  '[FATAL] plugin/loop: Loop (127.0.0.1:41120 -> :53) detected for zone "."',
);
export const FAILED_COMMAND = logs("config-init", 'Error from server (NotFound): namespaces "cache" not found');
export const SCREENSHOT = "![terminal|690x388](upload://abc123.png)";

/** First posts: one that leaves the cause open, one with a likely cause, and one with a confirmed cause. */
export const OPEN = `My Redis does not start.\n\n${INIT_CRASH}`;
export const LIKELY = `${OPEN}\n\n${DNS_LOG}`;
export const CONFIRMED = `${OPEN}\n\n${DENIED_LOG}`;
export const ME_TOO = `I have this too.\n\n${[INIT_CRASH.replace("6 11m", "9 50m"), DENIED_LOG].join("\n\n")}`;

export const DNS = "cluster-dns-failure";
export const DENIED = "data-dir-permission";
