import type { Scenario } from "../play/index.ts";

// As the forum shows it: a lone first member that fails in init, beside HAProxy pods that run.
export default {
  layout: "kubesphere",
  async inject(site) {
    await site.kubectl("delete service redis-ha-announce-{0,1,2}");
    await site.kubectl("delete pod -l app=redis-ha");
  },
  shows: /server-0 Init:(Error|CrashLoopBackOff)/,
  says: "KubeSphere 的 redis-ha-server-0 一直起不来，控制台也登录不了，请问怎么处理？",
  pastes: ({ namespace }) => [
    `kubectl -n ${namespace} logs redis-ha-server-0 -c config-init`,
    `kubectl -n ${namespace} get svc`,
  ],
} satisfies Scenario;
