import type { Scenario } from "../play/index.ts";

export default {
  inject: (site) => site.upgrade({ redis: { resources: { requests: { memory: "4Ti" } } } }),
  shows: /server-2 Pending/,
  variables: () => ({ CPU: "10m", MEMORY: "64Mi" }),
} satisfies Scenario;
