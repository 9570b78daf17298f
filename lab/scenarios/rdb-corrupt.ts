import type { Scenario } from "../play/index.ts";
import { garbleSnapshot } from "./redis/faults.ts";
import { crashing } from "./redis/observe.ts";

/** Two of three members have a garbled snapshot. */
export default {
  async inject(site) {
    for (const ordinal of [1, 2]) await garbleSnapshot(site, ordinal);
  },
  shows: crashing(1, 2),
} satisfies Scenario;
