import type { Scenario } from "../play/index.ts";
import { announced } from "./redis/observe.ts";

/** The master follows its own address, as the init script can leave it, and no replica may be promoted. */
export default {
  needs: ["readiness", "claims"],
  async inject(site) {
    for (const ordinal of [0, 1, 2]) await site.redis("config set replica-priority 0", site.server(ordinal));
    await site.redis(`replicaof ${await announced(site, 0)} 6379`, site.server(0));
    await site.redis("client kill type replica", site.server(0));
  },
  shows: async (site) => (await site.servers()).every((pod) => !pod.ready),
  rungs: 2,
} satisfies Scenario;
