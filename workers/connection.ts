import { isIP } from "node:net";
import { type Command, Redis, type RedisOptions } from "ioredis";
import { describeError, type Logger } from "../bot/monitor/index.ts";

export type RedisAddress = {
  /** `redis://`, `rediss://` or `unix://`. With sentinels, its host is the name of their master. */
  url: string;
  sentinels?: { host: string; port: number }[];
  sentinelPassword?: string;
  /** The certificates to trust, in PEM. */
  ca?: string;
};

type Options = Omit<RedisOptions, "replyMapping">;

/** Braces keep all keys in one slot, as scripts that touch several require in a cluster. */
export const KEY_PREFIX = "{podmedic}";

/** How long Redis may take to answer a command. */
const MAX_SILENCE_MS = 5000;
/** Longer than a worker's blocking read, which lasts up to 10 s. */
const MAX_WORKER_SILENCE_MS = 20_000;
const SENTINEL_TIMEOUT_MS = 2000;

export function toRedisOptions({ url, sentinels, sentinelPassword, ca }: RedisAddress): Options {
  const retry = (attempt: number): number => Math.min(attempt * 100, 1000);
  const { protocol, hostname, port, pathname, username, password } = new URL(url);
  const common: Options = {
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    retryStrategy: retry,
    keepAlive: 10_000,
    // After a failover the old master may still be connected, as a replica that refuses writes.
    reconnectOnError: (error) => error.message.includes("READONLY"),
  };
  if (protocol === "unix:") return { ...common, path: decodeURIComponent(pathname) };

  const host = hostname.replace(/^\[|\]$/g, "");
  // Hosted Redis routes by the name in the handshake (SNI), which may not be an address or a Sentinel master's name.
  const servername = sentinels || isIP(host) ? undefined : host;
  const tls = protocol === "rediss:" ? { ca, servername } : undefined;
  const server = { ...common, tls, db: Number(pathname.slice(1)) };
  if (!sentinels) return { ...server, host, port: Number(port || 6379) };
  return {
    ...server,
    name: hostname,
    sentinels: sentinels.map((sentinel) => ({ ...sentinel })),
    sentinelPassword,
    sentinelTLS: tls,
    enableTLSForSentinelMode: tls !== undefined,
    sentinelRetryStrategy: retry,
    sentinelCommandTimeout: SENTINEL_TIMEOUT_MS,
    failoverDetector: true,
  };
}

/**
 * Drops the connection when Redis leaves a command unanswered, which fails all commands that wait.
 * ioredis's own timeouts also fire when this process was too busy to read an answer that came in time.
 */
class RedisWithDeadline extends Redis {
  override sendCommand(command: Command, stream?: Parameters<Redis["sendCommand"]>[1]): unknown {
    let isAnswered = false;
    const dropIfUnanswered = (): void => {
      if (!isAnswered) this.stream.destroy(new Error(`No answer in ${MAX_SILENCE_MS / 1000} s`));
    };
    // Node runs timers before it reads sockets, and immediates after.
    const timer = setTimeout(() => setImmediate(dropIfUnanswered), MAX_SILENCE_MS).unref();
    const onAnswer = (): void => {
      isAnswered = true;
      clearTimeout(timer);
    };
    command.promise.then(onAnswer, onAnswer);
    return super.sendCommand(command, stream);
  }
}

/** Commands fail at once while Redis is away, and are never replayed later: a claim granted late could double a post. */
export function connectFailFast(address: RedisAddress, log: Logger): Redis {
  const redis = new RedisWithDeadline({
    ...toRedisOptions(address),
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
  });
  let lastReason: string | null = null;
  redis.on("error", (error) => {
    const reason = describeError(error);
    if (reason !== lastReason) log.warn({ reason }, "Redis is away");
    lastReason = reason;
  });
  redis.on("ready", () => {
    if (lastReason !== null) log.info("Redis is back");
    lastReason = null;
  });
  return redis;
}

/** Commands wait for Redis to return, as BullMQ's workers need. */
export function connectForWorkers(address: RedisAddress): Redis {
  const options = { ...toRedisOptions(address), maxRetriesPerRequest: null, socketTimeout: MAX_WORKER_SILENCE_MS };
  // Outages are logged by the process's fail-fast connection.
  return new Redis(options).on("error", () => {});
}

/** Resolves with the first connection's error, or with null once it is up. */
export function awaitFirstConnection(redis: Redis): Promise<Error | null> {
  if (redis.status === "ready") return Promise.resolve(null);
  return new Promise((resolve) => {
    redis.once("ready", () => resolve(null));
    redis.once("error", resolve);
  });
}

/** Whether Redis was reached and refused the bot, so that waiting will not help. */
export function isRejection(error: Error): boolean {
  return /WRONGPASS|NOAUTH|NOPERM|ERR AUTH|DB index|certificate/i.test(error.message);
}
