import type { Scenario } from "../play/index.ts";

// As the forum shows it: a lone first member that fails in init, beside HAProxy pods that run.
export default {
  layout: "kubesphere",
  async inject(site) {
    await site.kubectl("delete service redis-ha-announce-{0,1,2}");
    await site.kubectl("delete pod -l app=redis-ha");
  },
  shows: /server-0 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
