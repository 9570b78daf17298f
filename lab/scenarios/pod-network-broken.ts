import type { Scenario } from "../play/index.ts";

// A hardening script turns off IP forwarding on one node. The setting belongs to that node's network namespace.
export default {
  needs: ["readiness"],
  alone: true,
  values: { redis: { config: { "repl-timeout": 5, "repl-ping-replica-period": 1 } } },
  async inject(site) {
    const { node } = await site.pod(site.server(2));
    await site.shell("sysctl -w net.ipv4.ip_forward=0", { node });
    site.afterwards("sysctl -w net.ipv4.ip_forward=1", { node });
  },
  async shows(site) {
    // The network plug-in turns it on again for each new pod, such as the one of a reply's DNS test.
    await site.shell("sysctl -w net.ipv4.ip_forward=0", { node: (await site.pod(site.server(2))).node });
    const log = await site.kubectl(`logs ${site.server(2)} -c redis --tail=5`);
    return log.includes("Timeout connecting to the MASTER") && !(await site.pod(site.server(2))).ready;
  },
} satisfies Scenario;
