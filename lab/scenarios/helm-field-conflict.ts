import { type Scenario, untilHealthy } from "../play/index.ts";

const MEMORY = { redis: { resources: { requests: { memory: "48Mi" } } } };

/** A request was changed with kubectl, and the next upgrade sets another. The poster runs and pastes that upgrade. */
export default {
  needs: ["helm-4"],
  async inject(site) {
    await site.kubectl(`set resources statefulset/${site.fullName}-server -c redis --requests=memory=32Mi`);
    await untilHealthy(site);
  },
  shows: /server-2 Running/,
  errors: (site) => [site.helmCommand(MEMORY)],
  variables: (site) => ({ UPGRADE: site.helmCommand(MEMORY) }),
  healed: async (site) => (await site.kubectl("get statefulsets -o jsonpath='{..requests.memory}'")) === "48Mi",
} satisfies Scenario;
