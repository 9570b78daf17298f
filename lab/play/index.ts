export { eventually, until } from "../shell.ts";
export { untilHealthy } from "./health.ts";
export { PODMEDIC } from "./podmedic.ts";
export {
  causeOf,
  HEALTHY,
  loadScenario,
  type NamedScenario,
  type Scenario,
  scenarioNames,
  selectNames,
} from "./scenario.ts";
export type { Site } from "./site.ts";
export { play, type Result, type Setup } from "./trial.ts";
