import type { Scenario } from "../play/index.ts";
import { clientFails, clientLog, clientWrites } from "./redis/observe.ts";

/** The client is pointed at the headless Service, which lists every member. */
export default {
  inject: (site) => site.kubectl(`set env deployment/web REDIS_HOST=${site.fullName}`),
  shows: (site) => clientFails(site, /READONLY/),
  says: "Most of our writes to Redis fail",
  pastes: (site) => [clientLog(site)],
  variables: () => ({ CLIENT: "deployment/web", VARIABLE: "REDIS_HOST" }),
  healed: clientWrites,
} satisfies Scenario;
