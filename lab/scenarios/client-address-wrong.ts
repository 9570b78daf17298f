import type { Scenario } from "../play/index.ts";
import { clientFails, clientLog, clientWrites } from "./redis/observe.ts";

/** The client still has the address from a developer's machine. */
export default {
  needs: ["proxy"],
  inject: (site) => site.kubectl(`set env ${site.client} REDIS_HOST=127.0.0.1`),
  shows: (site) => clientFails(site, /refused/),
  errors: (site) => [clientLog(site)],
  variables: (site) => ({
    NAMESPACE: site.namespace,
    CLIENT: site.client,
    SETTING: `REDIS_HOST=${site.release.proxyService}`,
  }),
  healed: clientWrites,
} satisfies Scenario;
