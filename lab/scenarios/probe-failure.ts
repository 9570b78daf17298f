import type { Scenario } from "../play/index.ts";

/** Slow commands hold a member up for longer than its probe waits. */
export default {
  values: {
    redis: { config: { "enable-debug-command": "yes" }, readinessProbe: { timeoutSeconds: 2, failureThreshold: 1 } },
  },
  async inject(site) {
    const slowWork = `while :; do redis-cli -h ${site.fullName}-announce-2 debug sleep 4; sleep 0.2; done`;
    await site.kubectl(`exec deployment/web -- sh -c '(${slowWork}) >/dev/null 2>&1 &'`);
  },
  shows: async (site) => !(await site.pod(site.server(2))).ready,
} satisfies Scenario;
