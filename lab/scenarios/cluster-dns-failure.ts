import type { Scenario } from "../play/index.ts";

// As the forum shows it: one server and one HAProxy pod fail in init, on one node, and every DNS pod is Running.
export default {
  layout: "kubesphere",
  alone: true,
  async inject(site) {
    const { node } = await site.pod(site.server(2));
    // The node's DNS cache hangs. It is the one CoreDNS there that shares the node's network.
    const signal = (name: string) =>
      `for pid in $(pgrep -x coredns); do [ ! /proc/$pid/ns/net -ef /proc/1/ns/net ] || kill -${name} $pid; done`;
    await site.shell(signal("STOP"), { node });
    site.afterwards(signal("CONT"), { node });
    await site.kubectl(`delete pod -l release=${site.release} --field-selector spec.nodeName=${node}`);
  },
  shows: /server-2 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
