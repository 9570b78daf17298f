import { type Scenario, until } from "../play/index.ts";
import { clientFails, clientLog, clientWrites } from "./redis/observe.ts";

/** The client is pointed at the headless Service, which lists every member. */
export default {
  needs: ["proxy"],
  async inject(site) {
    await site.kubectl(`set env ${site.client} REDIS_HOST=${site.fullName}`);
    await site.kubectl(`rollout status ${site.client}`);
    await until("the old client to go", async () => !(await site.shows(/ Terminating /)));
    // glibc always picks the nearest member, so a client beside the master works until a failover.
    if (await clientWrites(site)) await site.redis(`-p 26379 sentinel failover ${site.release.group}`, site.server(0));
  },
  shows: (site) => clientFails(site, /READONLY/),
  errors: (site) => [clientLog(site)],
  variables: (site) => ({ CLIENT: site.client, VARIABLE: "REDIS_HOST" }),
  healed: clientWrites,
} satisfies Scenario;
