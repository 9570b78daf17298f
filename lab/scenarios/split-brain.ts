import type { Scenario } from "../play/index.ts";
import { missOneProbe } from "./redis/faults.ts";

/** One member and its Sentinel have gone their own way, as after a start with no network. */
export default {
  imitates: "kubesphere",
  needs: ["proxy", "no-split-brain-fix"],
  async inject(site) {
    // Its event must not be taken for the cause.
    await missOneProbe(site);
    const lone = site.server(2);
    await site.redis(`-p 26379 sentinel remove ${site.release.group}`, lone);
    await site.redis("replicaof no one", lone);
    for (const ordinal of [0, 1])
      await site.redis(`-p 26379 sentinel reset ${site.release.group}`, site.server(ordinal));
  },
  shows: async (site) => (await site.redis("role", site.server(2))).startsWith("master"),
  says: "Redis has two masters, and keys come and go",
} satisfies Scenario;
