import type { Scenario } from "../play/index.ts";

// The fix deletes a claim, the post names KubeSphere, and KubeSphere's own Redis has a claim of the same name.
export default {
  needs: ["helm", "claims"],
  alone: true,
  namesake: true,
  async inject(site) {
    // What is left when a member's node has been taken out of the cluster.
    await site.kubectl(`scale statefulset ${site.fullName}-server --replicas=2`);
    await site.kubectl(`delete pvc data-${site.server(2)}`);
    await site.reserveVolume(site.server(2), "node4", "/var/lib/volumes/redis");
    await site.kubectl(`scale statefulset ${site.fullName}-server --replicas=3`);
  },
  shows: (site) => site.hasEvent(/PersistentVolume's node affinity/),
  rungs: 2,
} satisfies Scenario;
