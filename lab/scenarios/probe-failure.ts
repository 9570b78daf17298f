import type { Scenario } from "../play/index.ts";

/** Slow commands hold a member up for longer than its probe waits. */
export default {
  needs: ["proxy", "readiness"],
  values: {
    redis: { config: { "enable-debug-command": "yes" }, readinessProbe: { timeoutSeconds: 1, failureThreshold: 1 } },
  },
  async inject(site) {
    // With no pause between them: the kubelet repeats a failed probe at once, and would find the member Ready.
    const slowWork = `while sleep 1; do redis-cli -h ${site.fullName}-announce-2 -r -1 debug sleep 1; done`;
    await site.kubectl(`exec ${site.client} -- sh -c '(${slowWork}) >/dev/null 2>&1 &'`);
  },
  shows: async (site) => !(await site.pod(site.server(2))).ready,
} satisfies Scenario;
