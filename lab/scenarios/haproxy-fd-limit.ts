import type { Scenario } from "../play/index.ts";

// The lab cannot raise the open-file limit to a billion, so HAProxy is made to want more files than it may open.
export default {
  needs: ["proxy"],
  values: { haproxy: { enabled: true, extraConfig: "global\n  maxconn 2000000" } },
  shows: async (site) => (await site.shows(/haproxy-\S+ CrashLoopBackOff/)) && (await site.pod(site.server(2))).ready,
} satisfies Scenario;
