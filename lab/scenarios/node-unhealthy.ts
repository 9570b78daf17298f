import { type Scenario, until } from "../play/index.ts";

export default {
  alone: true,
  async inject(site) {
    const { node } = await site.pod(site.server(2));
    await site.shell("systemctl stop kubelet", { node });
    site.afterwards("systemctl start kubelet", { node });
    await until("the node to be NotReady", async () => !(await site.pod(site.server(2))).ready);
    // Kubernetes does this by itself after five minutes.
    await site.kubectl(`delete pod ${site.server(2)} --wait=false`);
  },
  shows: /server-2 Terminating/,
} satisfies Scenario;
