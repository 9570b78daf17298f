import type { Scenario } from "../play/index.ts";
import { ownImage } from "./redis/faults.ts";

export default {
  inject: (site) => site.upgrade({ image: ownImage("redis", "7.0.51") }),
  shows: /server-2 Init:(ErrImagePull|ImagePullBackOff)/,
  variables: (site) => ({ IMAGE: site.release.image }),
} satisfies Scenario;
