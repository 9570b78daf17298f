import type { Scenario } from "../play/index.ts";

export default {
  async inject(site) {
    await site.kubectl("create quota team --hard=pods=2");
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: (site) => site.hasEvent(/exceeded quota/),
  variables: () => ({ HARD: '"pods":"10"' }),
} satisfies Scenario;
