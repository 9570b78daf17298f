import type { Scenario } from "../play/index.ts";

export default {
  values: { serviceAccount: { create: false, name: "workloads" } },
  shows: (site) => site.hasEvent(/StatefulSet.*serviceaccount "workloads" not found/),
  says: "I installed redis-ha, and it does not start: there are no Redis pods at all.",
} satisfies Scenario;
