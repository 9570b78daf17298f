import type { Scenario } from "../play/index.ts";
import { garbleSnapshot } from "./redis/faults.ts";

/** Two of three members have a garbled snapshot. */
export default {
  async inject(site) {
    for (const ordinal of [1, 2]) await garbleSnapshot(site, ordinal);
  },
  shows: async (site) => (await site.shows(/server-1 CrashLoopBackOff/)) && site.shows(/server-2 CrashLoopBackOff/),
} satisfies Scenario;
