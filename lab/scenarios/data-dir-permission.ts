import type { Scenario } from "../play/index.ts";
import { giveVolumeToRoot } from "./redis/faults.ts";

export default {
  needs: ["claims"],
  inject: giveVolumeToRoot,
  shows: /server-2 Init:CrashLoopBackOff/,
} satisfies Scenario;
