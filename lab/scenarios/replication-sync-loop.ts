import type { Scenario } from "../play/index.ts";

/** Writes fill a small buffer before a slow snapshot is through. */
export default {
  needs: ["proxy", "readiness"],
  values: {
    redis: {
      config: {
        "client-output-buffer-limit": "replica 64kb 0 0",
        "repl-backlog-size": "16kb",
        "min-replicas-to-write": 0,
        "rdb-key-save-delay": 700_000,
      },
    },
  },
  async inject(site) {
    const writes = `head -c 200000 /dev/zero | redis-cli -h $REDIS_HOST -x -r -1 -i 0.5 set report`;
    // redis-cli ends when its connection does, and an application would connect again.
    await site.kubectl(`exec ${site.client} -- sh -c 'while sleep 1; do ${writes}; done >/dev/null 2>&1 &'`);
  },
  shows: async (site) => !(await site.pod(site.server(2))).ready,
  says: "The Redis replicas never get in sync",
} satisfies Scenario;
