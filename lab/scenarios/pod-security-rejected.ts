import type { Scenario } from "../play/index.ts";

export default {
  values: { sysctlImage: { enabled: true } },
  prepare: (site) => site.kubectl(`label namespace ${site.namespace} pod-security.kubernetes.io/enforce=baseline`),
  shows: (site) => site.hasEvent(/violates PodSecurity/),
} satisfies Scenario;
