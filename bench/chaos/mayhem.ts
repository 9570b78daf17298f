import type {
  ApiRequest,
  Failure,
  PracticeForum,
  RequestDisruption,
  WebhookDisruption,
} from "../../practice-forum/index.ts";
import type { Cluster } from "./cluster.ts";
import type { Dice } from "./dice.ts";

export type Blow = "worker killed" | "Redis killed" | "Redis wiped" | "nginx-rate-limit";

export type Mayhem = {
  /** How often each fault has struck. */
  tally: Map<string, number>;
  /** Whether every blow has fallen, and all that it took down is up again. */
  isSpent(): boolean;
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

/** `blows` fall during creates, where they hurt most, evenly spread over the first `creates` of them. */
export function startMayhem(
  forum: PracticeForum,
  cluster: Cluster,
  dice: Dice,
  blows: Blow[],
  creates: number,
): Mayhem {
  const tally = new Map<string, number>();
  const count = (name: string): void => void tally.set(name, (tally.get(name) ?? 0) + 1);
  const recoveries = new Set<Promise<void>>();
  const siteLimitOdds = Math.min(SITE_LIMITS_PER_RUN / (creates * 8), MAX_SITE_LIMIT_ODDS);
  let created = 0;
  let fallen = 0;

  function recoverFrom(blow: Promise<void>): void {
    recoveries.add(blow);
    void blow.then(() => recoveries.delete(blow));
  }

  function strike(blow: Blow): RequestDisruption {
    count(blow);
    if (blow === "nginx-rate-limit") return { failure: blow };
    if (blow === "worker killed") {
      recoverFrom(cluster.killWorker());
      return { latencyMs: 500 };
    }
    recoverFrom(cluster.killRedis({ wipe: blow === "Redis wiped" }));
    // This reply lands well after Redis is back, and after the sweep has found its topic unanswered.
    return { failure: "timeout-then-store", storeAfterMs: MAX_LATE_MS };
  }

  forum.disrupt.request = (request) => {
    const blow = blows[fallen];
    if (request.action === "create-post") created++;
    const isDue = created >= ((fallen + 1) * creates) / blows.length;
    if (blow && isDue && request.action === "create-post" && recoveries.size === 0) {
      fallen++;
      return strike(blow);
    }
    const fault = rollRequestFault(request, dice, siteLimitOdds);
    if (fault.failure) count(fault.failure);
    return fault;
  };

  forum.disrupt.webhook = ({ event, postId, topicId }): WebhookDisruption => {
    const roll = (): number => dice.roll(`${event} ${topicId} ${postId}`);
    if (roll() < 0.2) {
      count("webhook dropped");
      return { drop: true };
    }
    const fault = { repeat: roll() < 0.2 ? Math.ceil(roll() * 4) : 0, delayMs: roll() < 0.3 ? roll() * 5000 : 0 };
    if (fault.repeat) count("webhook repeated");
    if (fault.delayMs) count("webhook reordered");
    return fault;
  };

  return {
    tally,
    isSpent: () => fallen === blows.length && recoveries.size === 0,
    async stop() {
      forum.disrupt.request = undefined;
      forum.disrupt.webhook = undefined;
      await Promise.all(recoveries);
    },
  };
}

function rollRequestFault({ action, path, body }: ApiRequest, dice: Dice, siteLimitOdds: number): RequestDisruption {
  const name = `${path} ${(body as { topic_id?: number } | undefined)?.topic_id}`;
  const timing = { latencyMs: dice.roll(name) * 150, storeAfterMs: 1000 + dice.roll(name) * (MAX_LATE_MS - 1000) };
  if (dice.roll(name) < siteLimitOdds) return { ...timing, failure: dice.pick(name, SITE_LIMITS) };
  const failure = (action === "create-post" ? CREATE : ANY_REQUEST).find(([, odds]) => dice.roll(name) < odds)?.[0];
  return { ...timing, failure };
}
