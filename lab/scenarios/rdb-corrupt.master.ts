import type { Scenario } from "../play/index.ts";

/** The master comes back from a crash with half a snapshot. */
export default {
  imitates: "kubesphere",
  async inject(site) {
    await site.inVolume(site.server(0), "truncate -s 60 dump.rdb");
    await site.redis("shutdown nosave", site.server(0));
  },
  shows: /server-0 CrashLoopBackOff/,
} satisfies Scenario;
