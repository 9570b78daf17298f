import type { Scenario } from "../play/index.ts";
import { logHas } from "./redis/observe.ts";

/** The Secret gets a new password, and one member has restarted since. */
export default {
  needs: ["password"],
  async inject(site) {
    await site.setPassword("a-new-password");
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: (site) => logHas(site, site.server(2), /Unable to AUTH/),
} satisfies Scenario;
