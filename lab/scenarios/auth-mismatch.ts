import type { Scenario } from "../play/index.ts";
import { clientFails, clientLog, clientWrites } from "./redis/observe.ts";

/** The Secret gets a new password, and only the client has restarted since. */
export default {
  needs: ["password", "proxy"],
  imitates: "kubesphere",
  async inject(site) {
    await site.setPassword("a-new-password");
    await site.kubectl(`delete pod -l app=${site.release.client}`);
  },
  shows: (site) => clientFails(site, /WRONGPASS|NOAUTH/),
  errors: (site) => [clientLog(site)],
  healed: clientWrites,
} satisfies Scenario;
