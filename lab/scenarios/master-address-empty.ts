import type { Scenario } from "../play/index.ts";

/** A Sentinel is left with the file that a start script writes when its lookup comes back empty. */
export default {
  async inject(site) {
    const emptyAddress = "s/^(sentinel monitor [^ ]+) [^ ]+/\\1/";
    await site.kubectl(
      `exec ${site.server(2)} -c redis -- sh -c "redis-cli -p 26379 shutdown; sed -E -i '${emptyAddress}' /data/conf/sentinel.conf"`,
    );
  },
  shows: /server-2 CrashLoopBackOff/,
} satisfies Scenario;
