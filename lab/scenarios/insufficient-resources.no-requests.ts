import type { Scenario } from "../play/index.ts";
import { clientFails, clientLog } from "./redis/observe.ts";

/** A new quota wants requests, which the chart does not set. The replicas cannot come back, so no pod is failing. */
export default {
  needs: ["proxy"],
  async inject(site) {
    await site.kubectl("create quota team --hard=requests.cpu=8,requests.memory=16Gi");
    await site.kubectl("wait quota/team --for=jsonpath='{.status.used}'");
    await site.kubectl(`delete pod ${site.server(1)} ${site.server(2)}`);
  },
  shows: (site) => clientFails(site, /NOREPLICAS/),
  errors: (site) => [clientLog(site)],
  variables: () => ({ CPU: "200m", MEMORY: "128Mi" }),
} satisfies Scenario;
