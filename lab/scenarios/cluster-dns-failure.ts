import type { Scenario } from "../play/index.ts";
import { hangDnsCache } from "./redis/faults.ts";

// As the forum shows it: one server and one HAProxy pod fail in init, on one node, and every DNS pod is Running.
export default {
  imitates: "kubesphere",
  alone: true,
  needs: ["proxy"],
  async inject(site) {
    const node = await hangDnsCache(site);
    const pods = [...(await site.servers()), ...(await site.proxies())].filter((pod) => pod.node === node);
    await site.kubectl(`delete pod ${pods.map((pod) => pod.name).join(" ")}`);
  },
  // It has failed at least once. Most of the time it is waiting for the next answer.
  shows: /server-2 Init:\S+ [1-9]/,
} satisfies Scenario;
