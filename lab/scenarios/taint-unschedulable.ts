import type { Scenario } from "../play/index.ts";

// The scheduler blames the volume on two nodes, and a taint on the one that holds it.
export default {
  needs: ["claims"],
  imitates: "kubesphere",
  alone: true,
  async inject(site) {
    const { node } = await site.pod(site.server(2));
    await site.shell(`kubectl taint node ${node} dedicated=database:NoSchedule`);
    site.afterwards(`kubectl taint node ${node} dedicated-`);
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: /server-2 Pending/,
  variables: () => ({ TAINT_KEY: "dedicated" }),
} satisfies Scenario;
