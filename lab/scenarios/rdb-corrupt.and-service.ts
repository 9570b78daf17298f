import type { Scenario } from "../play/index.ts";
import { garbleSnapshot, loseAnnounceService } from "./redis/faults.ts";
import { crashing } from "./redis/observe.ts";

/** Two members fail in two ways, which need no volume claims. */
export default {
  imitates: "argocd",
  secondCause: "announce-service-missing",
  async inject(site) {
    await loseAnnounceService(site);
    await site.untilShows(/server-2 Init:/);
    await garbleSnapshot(site, 1);
  },
  shows: crashing(1, 2),
} satisfies Scenario;
