import type { Scenario } from "../play/index.ts";

export default {
  values: { containerSecurityContext: { seccompProfile: null } },
  prepare: (site) => site.kubectl(`label namespace ${site.namespace} pod-security.kubernetes.io/enforce=restricted`),
  shows: (site) => site.hasEvent(/StatefulSet.*violates PodSecurity/),
} satisfies Scenario;
