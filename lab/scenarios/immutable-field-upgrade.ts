import type { Scenario } from "../play/index.ts";

const LARGER_VOLUMES = { persistentVolume: { size: "20Gi" } };

export default {
  needs: ["helm", "claims"],
  // The fault is the refused upgrade, which the poster runs and pastes.
  inject: async () => {},
  shows: /server-2 Running/,
  errors: (site) => [site.helmCommand(LARGER_VOLUMES)],
  variables: (site) => ({ UPGRADE: site.helmCommand(LARGER_VOLUMES) }),
  healed: async (site) => (await site.kubectl("get statefulsets -o jsonpath='{..requests.storage}'")) === "20Gi",
} satisfies Scenario;
