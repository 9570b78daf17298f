import type { Scenario } from "../play/index.ts";

const RESTART_DNS = "kubectl -n kube-system delete pod -l k8s-app=kube-dns";

// CoreDNS inherits a resolver on the loopback address, as systemd-resolved sets one, and so forwards to itself.
export default {
  alone: true,
  async inject(site) {
    // These run in reverse order. The restart comes last, because a pod keeps the resolver that it started with.
    site.afterwards(RESTART_DNS);
    site.afterwards("kubectl apply --validate=false -f config/add-ons.yaml");
    site.afterwards("echo nameserver 10.77.0.1 >/etc/resolv.conf", { node: "node1" });
    await site.shell("echo nameserver 127.0.0.53 >/etc/resolv.conf", { node: "node1" });
    await site.shell(RESTART_DNS);
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Init:(Error|CrashLoopBackOff)/,
  variables: () => ({ UPSTREAM_DNS: "10.77.0.1" }),
} satisfies Scenario;
