import type { Scenario } from "../play/index.ts";

export default {
  values: { nodeSelector: { disk: "nvme" } },
  async prepare(site) {
    site.afterwards("kubectl label nodes --all disk-");
  },
  shows: /server-0 Pending/,
  variables: () => ({ NODES: "node1 node2 node3" }),
} satisfies Scenario;
