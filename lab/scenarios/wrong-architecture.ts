import type { Scenario } from "../play/index.ts";

export default {
  values: { image: { tag: "7.0.15-arm64" } },
  shows: /server-0 Init:(Error|CrashLoopBackOff)/,
  variables: () => ({ IMAGE: "lab.invalid/redis:7.0.15" }),
} satisfies Scenario;
