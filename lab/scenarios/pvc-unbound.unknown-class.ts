import type { Scenario } from "../play/index.ts";

const removeClass = "kubectl delete storageclass fast --ignore-not-found";

export default {
  needs: ["claims"],
  values: { persistentVolume: { storageClass: "fast" } },
  async prepare(site) {
    // A run with --keep leaves the class that the fix made.
    await site.shell(removeClass);
    site.afterwards(removeClass);
  },
  shows: /server-0 Pending/,
  variables: () => ({ STORAGE_CLASS: "local" }),
} satisfies Scenario;
