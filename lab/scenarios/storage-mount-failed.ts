import type { Scenario } from "../play/index.ts";

const node = "node3";
const DISK = "/var/lib/disks/ssd";
const MOUNTPOINT = "/var/lib/ssd";

// A member's local volume is on a second disk, which is not mounted after a restart of the node.
export default {
  needs: ["claims"],
  values: { hardAntiAffinity: false },
  async prepare(site) {
    const fstab = `${DISK} ${MOUNTPOINT} none bind 0 0`;
    await site.shell(`mkdir -p ${DISK}/redis ${MOUNTPOINT}; echo '${fstab}' >/etc/fstab; mount -a`, { node });
    site.afterwards(`umount ${MOUNTPOINT}; rm -r /etc/fstab ${DISK}`, { node });
    await site.reserveVolume(site.server(2), node, `${MOUNTPOINT}/redis`);
  },
  async inject(site) {
    await site.shell(`umount ${MOUNTPOINT}`, { node });
    await site.kubectl(`delete pod ${site.server(2)}`);
  },
  shows: (site) => site.hasEvent(/MountVolume.NewMounter initialization failed/),
} satisfies Scenario;
