import type { Scenario } from "../play/index.ts";
import { clientFails, clientLog } from "./redis/observe.ts";

/** The StatefulSet has been scaled down to one member. */
export default {
  needs: ["proxy"],
  inject: (site) => site.kubectl(`scale statefulset ${site.fullName}-server --replicas=1`),
  shows: async (site) => !(await site.shows(/server-1/)) && clientFails(site, /NOREPLICAS/),
  errors: (site) => [clientLog(site)],
} satisfies Scenario;
