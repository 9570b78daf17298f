import type { Scenario } from "../play/index.ts";

/** A volume comes back owned by root, as after a restore on storage that ignores fsGroup. */
export default {
  async inject(site) {
    await site.inVolume(site.server(2), "chown -R 0:0 . && chmod -R go-w .");
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Init:CrashLoopBackOff/,
} satisfies Scenario;
