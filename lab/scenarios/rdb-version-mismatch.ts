import type { Scenario } from "../play/index.ts";
import { ownImage } from "./redis/faults.ts";

/** An upgrade of the release goes back to an older Redis. */
export default {
  needs: ["claims"],
  values: { image: ownImage("redis", "8.8.0") },
  inject: (site) => site.upgrade({ image: ownImage("redis", "7.0.15") }),
  shows: /server-2 CrashLoopBackOff/,
  variables: () => ({ IMAGE: "lab.invalid/redis:8.8.0" }),
} satisfies Scenario;
