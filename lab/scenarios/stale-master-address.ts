import type { Scenario } from "../play/index.ts";
import { renewAnnounceServices } from "./redis/faults.ts";
import { logHas } from "./redis/observe.ts";

export default {
  needs: ["readiness"],
  values: { redis: { config: { "repl-timeout": 4, "repl-ping-replica-period": 1 } } },
  inject: renewAnnounceServices,
  shows: async (site) =>
    !(await site.pod(site.server(1))).ready && logHas(site, site.server(1), /Timeout connecting|Error condition/),
} satisfies Scenario;
