import type { Scenario } from "../play/index.ts";

export default {
  inject: (site) => site.helm({ redis: { resources: { requests: { memory: "4Ti" } } } }),
  shows: /server-2 Pending/,
  variables: () => ({ REQUESTS: "memory=64Mi" }),
} satisfies Scenario;
