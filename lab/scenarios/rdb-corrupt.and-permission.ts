import type { Scenario } from "../play/index.ts";
import { garbleSnapshot, giveVolumeToRoot } from "./redis/faults.ts";
import { crashing } from "./redis/observe.ts";

/** Two members fail in two ways. With ordered start-up, the later one is not recreated while the earlier one fails. */
export default {
  imitates: "kubesphere",
  needs: ["claims"],
  secondCause: "data-dir-permission",
  async inject(site) {
    await giveVolumeToRoot(site);
    await site.untilShows(/server-2 Init:/);
    await garbleSnapshot(site, 1);
  },
  shows: crashing(1, 2),
} satisfies Scenario;
