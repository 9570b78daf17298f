import { type Scenario, until, untilHealthy } from "../play/index.ts";
import { loseSecretForAWhile, ownImage } from "./redis/faults.ts";

// Three faults came and were put right. Their events are still listed, under the name of a pod that is now well.
export default {
  needs: ["password"],
  async inject(site) {
    const recreate = () => site.kubectl(`delete pod ${site.server(2)}`);
    await loseSecretForAWhile(site);
    await site.upgrade({ image: ownImage("redis", "7.0.51") });
    await recreate();
    await site.untilShows(/server-2 Init:(ErrImagePull|ImagePullBackOff)/);

    await site.upgrade({ redis: { resources: { requests: { memory: "4Ti" } } } });
    await recreate();
    await until("the scheduler to refuse", () => site.hasEvent(/Insufficient memory/));

    await site.kubectl(`rollout undo statefulset/${site.fullName}-server --to-revision=1`);
    await recreate();
    await untilHealthy(site);
  },
  shows: /server-2 Running/,
  errors: ({ namespace }) => [`kubectl -n ${namespace} get events --sort-by=.lastTimestamp`],
} satisfies Scenario;
