import type { Scenario } from "../play/index.ts";
import { logHas } from "./redis/observe.ts";

/** The data outgrows its volume. */
export default {
  needs: ["claims"],
  values: { persistentVolume: { size: "8Mi" }, redis: { config: { save: "1 1", rdbcompression: "no" } } },
  inject: (site) => site.redis("setrange filler 9000000 x"),
  shows: (site) => logHas(site, site.server(0), /No space left/),
  variables: () => ({ SIZE: "64Mi" }),
} satisfies Scenario;
