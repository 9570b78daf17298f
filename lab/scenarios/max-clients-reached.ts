import type { Scenario } from "../play/index.ts";

/** A client opens connections to the master and never closes them. */
export default {
  needs: ["proxy", "readiness"],
  // The container split-brain-fix restarts a master that it cannot ask, which would end the fault.
  values: { redis: { config: { maxclients: 40 } }, splitBrainDetection: { interval: 3600 } },
  async inject(site) {
    const leak = `for n in $(seq 60); do redis-cli -h ${site.fullName}-announce-0 subscribe news >/dev/null 2>&1 & done`;
    await site.kubectl(`exec ${site.client} -- sh -c '${leak}'`);
  },
  shows: async (site) => !(await site.pod(site.server(0))).ready,
  variables: (site) => ({ CLIENT: site.client }),
} satisfies Scenario;
