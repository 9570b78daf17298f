import type { Scenario } from "../play/index.ts";
import { ownImage } from "./redis/faults.ts";

export default {
  values: { image: ownImage("redis", "7.0.15-arm64") },
  shows: /server-0 Init:(Error|CrashLoopBackOff)/,
  variables: () => ({ IMAGE: "lab.invalid/redis:7.0.15" }),
} satisfies Scenario;
