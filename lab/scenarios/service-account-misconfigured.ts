import type { Scenario } from "../play/index.ts";

export default {
  values: { serviceAccount: { create: false, name: "workloads" } },
  shows: (site) => site.hasEvent(/StatefulSet.*serviceaccount "workloads" not found/),
} satisfies Scenario;
