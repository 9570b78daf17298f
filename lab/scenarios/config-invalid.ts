import type { Scenario } from "../play/index.ts";

/** A setting in the values is misspelt. */
export default {
  inject: (site) => site.upgrade({ redis: { config: { "tcp-keepalvie": 60 } } }),
  shows: /server-2 CrashLoopBackOff/,
  variables: () => ({ WRONG: "tcp-keepalvie", RIGHT: "tcp-keepalive" }),
} satisfies Scenario;
