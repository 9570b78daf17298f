import type { Scenario } from "../play/index.ts";

export default {
  values: { persistentVolume: { storageClass: "fast" } },
  async prepare(site) {
    site.afterwards("kubectl delete storageclass fast");
  },
  shows: /server-0 Pending/,
  variables: () => ({ STORAGE_CLASS: "local" }),
} satisfies Scenario;
