import type { Scenario } from "../play/index.ts";

// Three replicas on a cluster of one node.
export default {
  imitates: "kubesphere",
  alone: true,
  async prepare(site) {
    for (const node of ["node2", "node3"]) {
      await site.shell("systemctl stop kubelet", { node });
      site.afterwards("systemctl start kubelet", { node });
    }
    await site.shell("kubectl delete node node2 node3");
  },
  shows: /server-1 Pending/,
} satisfies Scenario;
