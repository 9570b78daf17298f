import type { Scenario } from "../play/index.ts";

// Two members run on with the old addresses, which new Services would not have.
export default {
  async inject(site) {
    await site.kubectl(`delete service ${site.fullName}-announce-{0,1,2}`);
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
