import type { Scenario } from "../play/index.ts";

/** The Secret gets a new password, and only the client has restarted since. */
export default {
  layout: "kubesphere",
  async inject(site) {
    await site.kubectl(`patch secret redis-secret -p '{"stringData":{"auth":"a-new-password"}}'`);
    await site.kubectl("delete pod -l app=ks-apiserver");
  },
  shows: /ks-apiserver.* CrashLoopBackOff/,
  errors: ({ namespace }) => [`kubectl -n ${namespace} logs deployment/ks-apiserver --tail=2`],
} satisfies Scenario;
