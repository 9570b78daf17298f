import type {
  ApiRequest,
  Failure,
  PracticeForum,
  RequestDisruption,
  WebhookDisruption,
} from "../../practice-forum/index.ts";
import type { Cluster } from "./cluster.ts";
import type { Dice } from "./dice.ts";

export type Outage =
  | "worker killed"
  | "Redis killed"
  | "Redis wiped"
  | "bot's clock stepped back"
  | "Redis's clock stepped back"
  | "nginx-rate-limit";

export type Mayhem = {
  /** How often each kind of disruption has happened. */
  tally: Map<string, number>;
  /** Whether every planned outage has happened, and everything is running again. */
  isOver(): boolean;
  stop(): Promise<void>;
};

export const MAX_LATE_MS = 15_000;

const SITE_LIMITS: Failure[] = ["admin-rate-limit", "ip-rate-limit"];
/** Each of these pauses every worker, so a run gets about this many however long it is. */
const SITE_LIMITS_PER_RUN = 60;
const MAX_SITE_LIMIT_ODDS = 0.008;

const ANY_REQUEST: [Failure, number][] = [["bad-gateway", 0.04]];
const CREATE: [Failure, number][] = [
  ...ANY_REQUEST,
  ["account-rate-limit", 0.03],
  ["read-only", 0.03],
  ["store-then-drop", 0.07],
  ["timeout-then-store", 0.07],
];

/** Outages begin while a reply is being sent, the riskiest moment. They are spread over the first `creates` replies. */
export function startMayhem(
  forum: PracticeForum,
  cluster: Cluster,
  dice: Dice,
  outages: Outage[],
  creates: number,
): Mayhem {
  const tally = new Map<string, number>();
  const count = (name: string): void => void tally.set(name, (tally.get(name) ?? 0) + 1);
  const recoveries = new Set<Promise<void>>();
  const siteLimitOdds = Math.min(SITE_LIMITS_PER_RUN / (creates * 8), MAX_SITE_LIMIT_ODDS);
  let created = 0;
  let outagesSoFar = 0;

  function track(recovery: Promise<void>): void {
    recoveries.add(recovery);
    void recovery.then(() => recoveries.delete(recovery));
  }

  function startOutage(outage: Outage): RequestDisruption {
    count(outage);
    if (outage === "nginx-rate-limit") return { failure: outage };
    if (outage === "worker killed") {
      track(cluster.killWorker());
      return { latencyMs: 500 };
    }
    if (outage === "bot's clock stepped back" || outage === "Redis's clock stepped back")
      track(cluster.stepClockBack(outage.startsWith("bot") ? "bot" : "redis"));
    else track(cluster.killRedis({ wipe: outage === "Redis wiped" }));
    // This reply lands well after the outage is over, and after the sweep has found its topic unanswered.
    return { failure: "timeout-then-store", storeAfterMs: MAX_LATE_MS };
  }

  forum.disrupt.request = (request) => {
    const outage = outages[outagesSoFar];
    if (request.action === "create-post") created++;
    const isDue = created >= ((outagesSoFar + 1) * creates) / outages.length;
    if (outage && isDue && request.action === "create-post" && recoveries.size === 0) {
      outagesSoFar++;
      return startOutage(outage);
    }
    const disruption = rollDisruption(request, dice, siteLimitOdds);
    if (disruption.failure) count(disruption.failure);
    return disruption;
  };

  forum.disrupt.webhook = ({ event, postId, topicId }): WebhookDisruption => {
    const roll = (): number => dice.roll(`${event} ${topicId} ${postId}`);
    if (roll() < 0.2) {
      count("webhook dropped");
      return { drop: true };
    }
    const disruption = { repeat: roll() < 0.2 ? Math.ceil(roll() * 4) : 0, delayMs: roll() < 0.3 ? roll() * 5000 : 0 };
    if (disruption.repeat) count("webhook repeated");
    if (disruption.delayMs) count("webhook reordered");
    return disruption;
  };

  return {
    tally,
    isOver: () => outagesSoFar === outages.length && recoveries.size === 0,
    async stop() {
      forum.disrupt.request = undefined;
      forum.disrupt.webhook = undefined;
      await Promise.all(recoveries);
    },
  };
}

function rollDisruption({ action, path, body }: ApiRequest, dice: Dice, siteLimitOdds: number): RequestDisruption {
  const name = `${path} ${(body as { topic_id?: number } | undefined)?.topic_id}`;
  const timing = { latencyMs: dice.roll(name) * 150, storeAfterMs: 1000 + dice.roll(name) * (MAX_LATE_MS - 1000) };
  if (dice.roll(name) < siteLimitOdds) return { ...timing, failure: dice.pick(name, SITE_LIMITS) };
  const failure = (action === "create-post" ? CREATE : ANY_REQUEST).find(([, odds]) => dice.roll(name) < odds)?.[0];
  return { ...timing, failure };
}
