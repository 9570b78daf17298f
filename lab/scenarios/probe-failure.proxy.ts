import { NODES } from "../cluster/index.ts";
import type { Scenario } from "../play/index.ts";

/** Drops the first try of each connection to the probes' port. The second comes after a second, when a probe gives up. */
const DELAY =
  "OUTPUT -p tcp --syn --dport 8888 -m hashlimit --hashlimit-name probes --hashlimit-mode srcport " +
  "--hashlimit-upto 1/minute --hashlimit-burst 1 -j DROP";

/** HAProxy answers its probes too late. With one of its pods on each node, a default rollout cannot begin. */
export default {
  alone: true,
  needs: ["proxy"],
  async inject(site) {
    for (const node of NODES) {
      await site.shell(`iptables --insert ${DELAY}`, { node });
      site.afterwards(`iptables --delete ${DELAY}`, { node });
    }
  },
  shows: /haproxy-\S+ \S+ ([2-9]|\d\d)/,
} satisfies Scenario;
