import type { Scenario } from "../play/index.ts";

export default {
  values: { serviceAccount: { create: false, name: "workloads" }, client: { enabled: false } },
  shows: (site) => site.hasEvent(/StatefulSet.*serviceaccount "workloads" not found/),
} satisfies Scenario;
