import type { Scenario } from "../play/index.ts";

/** The Secret was made with `echo`. The init script drops its final newline, and the probes send it. */
export default {
  needs: ["password", "readiness"],
  prepare: (site) => site.setPassword("made-with-echo\n"),
  shows: (site) => site.hasEvent(/probe failed.*(WRONGPASS|NOAUTH)/s),
} satisfies Scenario;
