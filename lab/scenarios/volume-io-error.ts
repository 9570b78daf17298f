import type { Scenario } from "../play/index.ts";

/** Two members' mounts turn read-only, as after a storage outage. */
export default {
  needs: ["readiness"],
  // Without this, a Redis 7 replica that cannot save exits, and its new container has a good mount.
  values: { redis: { config: { save: "1 1", "replica-ignore-disk-write-errors": "yes" } } },
  async inject(site) {
    for (const name of [site.server(1), site.server(2)]) {
      // Of the node's Redis processes, only this pod's has its host name.
      const script = `for pid in $(pgrep -x redis-server); do
        if grep -qx ${name} /proc/$pid/root/etc/hostname && grep -q ${site.namespace} /proc/$pid/root/etc/resolv.conf; then
          nsenter -t $pid -m -p /bin/busybox mount -o remount,bind,ro /data
        fi
      done`;
      await site.shell(script, { node: (await site.pod(name)).node });
    }
  },
  shows: async (site) => (await site.servers()).filter((pod) => !pod.ready).length === 2,
} satisfies Scenario;
