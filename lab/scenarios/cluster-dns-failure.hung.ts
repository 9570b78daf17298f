import { setTimeout as sleep } from "node:timers/promises";
import type { Scenario } from "../play/index.ts";
import { hangDnsCache } from "./redis/faults.ts";

/** The poster writes while the init container still waits for its first answers, and has logged no error. */
export default {
  alone: true,
  async inject(site) {
    await hangDnsCache(site);
    await site.kubectl(`delete pod ${site.server(2)}`);
    await site.untilShows(/server-2 Init:0\/1/);
    await sleep(15_000);
  },
  shows: /server-2 Init:/,
} satisfies Scenario;
