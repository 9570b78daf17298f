import type { Scenario } from "../play/index.ts";

export default {
  async inject(site) {
    await site.kubectl(`delete service ${site.fullName}-announce-2`);
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
