import type { Scenario } from "../play/index.ts";
import { logHas } from "./redis/observe.ts";

/** The announce Services are created again, and get new addresses. */
export default {
  values: { redis: { config: { "repl-timeout": 4, "repl-ping-replica-period": 1 } } },
  async inject(site) {
    await site.kubectl(`delete service ${site.fullName}-announce-{0,1,2}`);
    await site.helm();
    // Open connections would outlive the old addresses.
    for (const ordinal of [0, 1, 2]) {
      for (const type of ["replica", "pubsub", "normal"])
        await site.redis(`client kill type ${type}`, site.server(ordinal));
    }
  },
  shows: async (site) =>
    !(await site.pod(site.server(1))).ready && logHas(site, site.server(1), /Timeout connecting|Error condition/),
} satisfies Scenario;
