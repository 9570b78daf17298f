import type { Scenario } from "../play/index.ts";

/** An upgrade of the release goes back to an older Redis. */
export default {
  values: { image: { tag: "8.8.0" } },
  inject: (site) => site.helm({ image: { tag: "7.0.15" } }),
  shows: /server-2 CrashLoopBackOff/,
  variables: () => ({ IMAGE: "lab.invalid/redis:8.8.0" }),
} satisfies Scenario;
