import { type Scenario, untilHealthy } from "../play/index.ts";
import noMaster from "./no-master-elected.ts";
import { loseSecretForAWhile } from "./redis/faults.ts";

/** One of the pods that are not Ready has the event of a fault that it outlived. */
export default {
  ...noMaster,
  needs: ["readiness", "claims", "password"],
  async inject(site) {
    await loseSecretForAWhile(site);
    await untilHealthy(site);
    await noMaster.inject(site);
  },
} satisfies Scenario;
