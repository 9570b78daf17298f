import type { Scenario } from "../play/index.ts";

// As the forum shows it: a lone first member that fails in init, beside HAProxy pods that run.
export default {
  needs: ["claims"],
  imitates: "kubesphere",
  async inject(site) {
    await site.kubectl(`delete service ${site.fullName}-announce-{0,1,2}`);
    await site.kubectl(`delete pod ${site.fullName}-server-{0,1,2}`);
  },
  shows: /server-0 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
