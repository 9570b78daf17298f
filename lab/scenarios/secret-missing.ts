import type { Scenario } from "../play/index.ts";

export default {
  layout: "kubesphere",
  async inject(site) {
    await site.kubectl("delete secret redis-secret");
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Init:CreateContainerConfigError/,
} satisfies Scenario;
