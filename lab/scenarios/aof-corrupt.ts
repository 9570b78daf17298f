import { type Scenario, until } from "../play/index.ts";

/** A replica's log of writes ends in rubbish. */
export default {
  values: { redis: { config: { appendonly: "yes" } } },
  async inject(site) {
    // A replica rewrites the file after its first sync, which would undo the damage.
    const idle = /aof_rewrite_in_progress:0\naof_rewrite_scheduled:0/;
    await until("the rewrite to end", async () => idle.test(await site.redis("info persistence", site.server(2))));
    await site.inVolume(site.server(2), "printf '*2\\r\\nrubbish\\r\\n' | tee -a $(find . -name '*.aof')");
    await site.redis("shutdown nosave", site.server(2));
  },
  shows: /server-2 CrashLoopBackOff/,
} satisfies Scenario;
