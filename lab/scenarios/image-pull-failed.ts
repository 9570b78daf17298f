import type { Scenario } from "../play/index.ts";

export default {
  inject: (site) => site.helm({ image: { tag: "7.0.51" } }),
  shows: /server-2 Init:(ErrImagePull|ImagePullBackOff)/,
  variables: () => ({ IMAGE: "lab.invalid/redis:7.0.15" }),
} satisfies Scenario;
