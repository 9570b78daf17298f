import type { Scenario } from "../play/index.ts";

/** The values name an image that has no Redis in it. */
export default {
  inject: (site) => site.helm({ image: { repository: "lab.invalid/haproxy", tag: "2.6.12" } }),
  shows: /server-2 (CrashLoopBackOff|RunContainerError)/,
  variables: () => ({ IMAGE: "lab.invalid/redis:7.0.15" }),
} satisfies Scenario;
