import type { Scenario } from "../play/index.ts";

/** A new memory limit is smaller than the data. */
export default {
  async inject(site) {
    await site.redis("setrange filler 60000000 x");
    await site.redis("wait 2 5000");
    await site.upgrade({ redis: { resources: { limits: { memory: "32Mi" } } } });
  },
  shows: /server-2 (OOMKilled|CrashLoopBackOff)/,
  variables: () => ({ MEMORY: "256Mi" }),
} satisfies Scenario;
