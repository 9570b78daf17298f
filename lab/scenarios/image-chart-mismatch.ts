import type { Scenario } from "../play/index.ts";
import { ownImage } from "./redis/faults.ts";

/** The values name an image that has no Redis in it. */
export default {
  inject: (site) => site.upgrade({ image: ownImage("haproxy", "2.6.12") }),
  shows: /server-2 (CrashLoopBackOff|RunContainerError)/,
  variables: (site) => ({ IMAGE: site.release.image }),
} satisfies Scenario;
