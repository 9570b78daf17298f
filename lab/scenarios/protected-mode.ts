import type { Scenario } from "../play/index.ts";
import { logHas } from "./redis/observe.ts";

/** The values turn protected mode on, and there is no password. */
export default {
  needs: ["no-password"],
  values: { redis: { config: { "protected-mode": "yes" } } },
  shows: async (site) => (await site.shows(/server-1 Running/)) && logHas(site, site.server(1), /DENIED/),
} satisfies Scenario;
