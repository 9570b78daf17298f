export { clientDeployment } from "./client.ts";
export { editObjects } from "./edit.ts";
export { type KubernetesObject, passwordSource, podTemplate } from "./objects.ts";
export { describeRelease, planNamesake, planRelease, type Release, type Wishes } from "./plan.ts";
export { chartSource, LOOK_ALIKE, manifestSource, type Source } from "./source.ts";
