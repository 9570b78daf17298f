import type { Scenario } from "../play/index.ts";
import { clientLog } from "./redis/observe.ts";

/** No pod restarts, so no init script fails. Only HAProxy notices. */
export default {
  needs: ["proxy"],
  inject: (site) => site.kubectl(`delete service ${site.fullName}-announce-{0,1,2}`),
  shows: async (site) => (await site.redis("ping")) !== "PONG",
  errors: (site) => [clientLog(site)],
} satisfies Scenario;
