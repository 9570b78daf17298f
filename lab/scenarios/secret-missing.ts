import type { Scenario } from "../play/index.ts";

export default {
  needs: ["password"],
  imitates: "kubesphere",
  async inject(site) {
    await site.kubectl(`delete secret ${site.release.secret?.name}`);
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Init:CreateContainerConfigError/,
} satisfies Scenario;
