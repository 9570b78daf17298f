import type { Scenario, Site } from "../play/index.ts";

const subscribe = (site: Site) =>
  `kubectl -n ${site.namespace} exec ${site.client} -- sh -c 'timeout 6 redis-cli -h $REDIS_HOST subscribe news 2>&1; true'`;

/** HAProxy's time-outs are shorter than a subscriber's silences. */
export default {
  needs: ["proxy"],
  values: { haproxy: { enabled: true, timeout: { client: "3s", server: "3s" } } },
  inject: async () => {},
  shows: async (site) => /closed/.test(await site.shell(subscribe(site))),
  says: "Our Redis subscriber is disconnected whenever it has been idle for a few seconds",
  errors: (site) => [subscribe(site)],
  async healed(site) {
    const output = await site.shell(subscribe(site));
    return output.includes("news") && !output.includes("closed");
  },
} satisfies Scenario;
