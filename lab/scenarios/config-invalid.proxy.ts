import type { Scenario } from "../play/index.ts";
import { ownImage } from "./redis/faults.ts";

/** A newer HAProxy refuses a configuration that lacks its final newline. The poster writes while members still start. */
export default {
  imitates: "kubesphere",
  needs: ["proxy", "unended-proxy-config"],
  values: { haproxy: { image: ownImage("haproxy", "2.6.12") } },
  shows: /haproxy-\S+ CrashLoopBackOff/,
  healed: async (site) => !(await site.hasEvent(/Stopping container (redis|config-init)/)),
} satisfies Scenario;
