import type { Scenario } from "../play/index.ts";

/** Two of three members have a garbled snapshot. */
export default {
  async inject(site) {
    for (const pod of [site.server(1), site.server(2)]) {
      await site.inVolume(pod, "echo 'not a snapshot' >dump.rdb");
      await site.redis("shutdown nosave", pod);
    }
  },
  shows: async (site) => (await site.shows(/server-1 CrashLoopBackOff/)) && site.shows(/server-2 CrashLoopBackOff/),
} satisfies Scenario;
