import type { Scenario } from "../play/index.ts";

/** One member and its Sentinel have gone their own way, as after a start with no network. */
export default {
  async inject(site) {
    const lone = site.server(2);
    await site.redis("-p 26379 sentinel remove mymaster", lone);
    await site.redis("replicaof no one", lone);
    for (const ordinal of [0, 1]) await site.redis("-p 26379 sentinel reset mymaster", site.server(ordinal));
  },
  shows: async (site) => (await site.redis("role", site.server(2))).startsWith("master"),
  says: "Redis has two masters, and keys come and go",
} satisfies Scenario;
