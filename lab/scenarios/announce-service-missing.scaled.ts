import type { Scenario } from "../play/index.ts";

/** The StatefulSet is scaled with kubectl, so nothing creates the new member's Service. */
export default {
  values: { hardAntiAffinity: false },
  inject: (site) => site.kubectl(`scale statefulset ${site.fullName}-server --replicas=4`),
  shows: /server-3 Init:(Error|CrashLoopBackOff)/,
} satisfies Scenario;
