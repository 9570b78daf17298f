import type { Scenario } from "../play/index.ts";
import { missOneProbe } from "./redis/faults.ts";

/** A Ready pod has the event of one probe that timed out. */
export default {
  needs: ["proxy"],
  inject: missOneProbe,
  shows: /server-2 Running/,
  errors: ({ namespace }) => [`kubectl -n ${namespace} get events --sort-by=.lastTimestamp`],
} satisfies Scenario;
