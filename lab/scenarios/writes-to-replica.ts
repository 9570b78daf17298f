import { type Scenario, until } from "../play/index.ts";
import { clientFails, clientLog, clientWrites } from "./redis/observe.ts";

/** The client is pointed at the headless Service, which lists every member. */
export default {
  async inject(site) {
    await site.kubectl(`set env deployment/web REDIS_HOST=${site.fullName}`);
    await site.kubectl("rollout status deployment/web");
    await until("the old client to go", async () => (await site.pods()).length === 5);
    // glibc always picks the nearest member, so a client beside the master works until a failover.
    if (await clientWrites(site)) await site.redis("-p 26379 sentinel failover mymaster", site.server(0));
  },
  shows: (site) => clientFails(site, /READONLY/),
  errors: (site) => [clientLog(site)],
  variables: () => ({ CLIENT: "deployment/web", VARIABLE: "REDIS_HOST" }),
  healed: clientWrites,
} satisfies Scenario;
