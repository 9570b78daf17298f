import type { Scenario } from "../play/index.ts";
import { clientFails, clientLog } from "./redis/observe.ts";

/** Keys with no expiry fill Redis's own limit. */
export default {
  needs: ["proxy"],
  values: { redis: { config: { maxmemory: "8mb" } } },
  inject: (site) => site.redis("setrange filler 9000000 x"),
  shows: (site) => clientFails(site, /OOM/),
  errors: (site) => [clientLog(site)],
  variables: () => ({ MAXMEMORY: "64mb" }),
} satisfies Scenario;
