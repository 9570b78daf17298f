import type { Scenario } from "../play/index.ts";
import { loseAnnounceService } from "./redis/faults.ts";

export default {
  inject: loseAnnounceService,
  shows: /server-2 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
