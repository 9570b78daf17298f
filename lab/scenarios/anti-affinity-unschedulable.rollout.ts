import type { Scenario } from "../play/index.ts";

// On exactly three nodes, a rollout has nowhere to put its fourth pod.
export default {
  needs: ["proxy"],
  inject: (site) => site.kubectl(`rollout restart deployment/${site.fullName}-haproxy`),
  shows: /haproxy-\S+ Pending/,
} satisfies Scenario;
