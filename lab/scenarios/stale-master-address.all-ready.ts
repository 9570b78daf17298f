import type { Scenario } from "../play/index.ts";
import { renewAnnounceServices } from "./redis/faults.ts";
import { logHas } from "./redis/observe.ts";

/** With no readiness probe, every pod stays Ready, and only the replicas' logs show the fault. */
export default {
  imitates: "kubesphere",
  needs: ["no-readiness"],
  inject: renewAnnounceServices,
  shows: (site) => logHas(site, site.server(1), /Timeout connecting|Error condition/),
} satisfies Scenario;
