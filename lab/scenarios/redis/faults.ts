import { type Site, until } from "../../play/index.ts";

/** The chart's value for an image of the lab's own registry. */
export function ownImage(name: string, tag: string) {
  return { repository: `lab.invalid/${name}`, tag };
}

/** The member comes back from a crash to a snapshot that it cannot read. */
export async function garbleSnapshot(site: Site, ordinal: number): Promise<void> {
  await site.inVolume(site.server(ordinal), "echo 'not a snapshot' >dump.rdb");
  await site.redis("shutdown nosave", site.server(ordinal));
}

/** The last member starts again, and cannot look up its own address. */
export async function loseAnnounceService(site: Site): Promise<void> {
  await site.kubectl(`delete service ${site.fullName}-announce-2`);
  await site.kubectl(`delete pod ${site.server(2)}`);
}

/** The last member's volume comes back owned by root, as after a restore on storage that ignores fsGroup. */
export async function giveVolumeToRoot(site: Site): Promise<void> {
  await site.inVolume(site.server(2), "chown -R 0:0 . && chmod -R go-w .");
  await site.kubectl(`delete pod ${site.server(2)}`);
}

/** Stops the DNS cache on the last member's node, so that lookups there get no answer. Gives the node's name. */
export async function hangDnsCache(site: Site): Promise<string> {
  const { node } = await site.pod(site.server(2));
  // The cache is the one CoreDNS there that shares the node's network.
  const signal = (name: string) =>
    `for pid in $(pgrep -x coredns); do [ ! /proc/$pid/ns/net -ef /proc/1/ns/net ] || kill -${name} $pid; done`;
  await site.shell(signal("STOP"), { node });
  site.afterwards(signal("CONT"), { node });
  return node;
}

/** The announce Services are created again, and get new addresses. */
export async function renewAnnounceServices(site: Site): Promise<void> {
  await site.kubectl(`delete service ${site.fullName}-announce-{0,1,2}`);
  await site.upgrade();
  // Open connections would outlive the old addresses.
  for (const ordinal of [0, 1, 2]) {
    for (const type of ["replica", "pubsub", "normal"]) {
      await site.redis(`client kill type ${type}`, site.server(ordinal));
    }
  }
}

/** Leaves the event "secret not found" on the last member's pod. */
export async function loseSecretForAWhile(site: Site): Promise<void> {
  const { password } = await site.settings();
  await site.kubectl(`delete secret ${site.release.secret?.name}`);
  await site.kubectl(`delete pod ${site.server(2)}`);
  await site.untilShows(/server-2 Init:CreateContainerConfigError/);
  await site.setPassword(password);
}

/** One HAProxy pod stalls for long enough to miss a probe, and not for the three that would restart it. */
export async function missOneProbe(site: Site): Promise<void> {
  const stall = "kill -STOP $(pidof haproxy); sleep 4; kill -CONT $(pidof haproxy)";
  await site.kubectl(`exec deployment/${site.fullName}-haproxy -c haproxy -- sh -c '${stall}'`);
  await until("a probe to time out", () => site.hasEvent(/probe failed.*healthz.*deadline exceeded/));
}
