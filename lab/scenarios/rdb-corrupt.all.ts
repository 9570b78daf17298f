import type { Scenario } from "../play/index.ts";
import { crashing } from "./redis/observe.ts";

/** Every snapshot is garbled, so the key is lost whatever is done. */
export default {
  async inject(site) {
    const members = [2, 1, 0].map((ordinal) => site.server(ordinal));
    for (const pod of members) await site.inVolume(pod, "echo 'not a snapshot' >dump.rdb");
    await Promise.all(members.map((pod) => site.redis("shutdown nosave", pod)));
  },
  shows: crashing(0, 1, 2),
} satisfies Scenario;
