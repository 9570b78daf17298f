import semverLessThan from "semver/functions/lt.js";
import { z } from "zod";
import { type Check, failure, notChecked, ok } from "./check.ts";

const MIN_VERSION = "6.2.0";

const infoSchema = z.object({
  redis_version: z
    .string()
    .regex(/^\d+\.\d+\.\d+$/)
    .optional()
    .catch(undefined),
  maxmemory_policy: z.string().optional(),
  aof_enabled: z.string().optional(),
});

/** Judges the answer to `INFO`, which unlike `CONFIG` is allowed on managed servers too. */
export function checkRedis(info: string): Check[] {
  const fields = infoSchema.parse(Object.fromEntries(info.split(/\r?\n/).map((line) => line.split(":", 2))));
  return [
    checkVersion(fields.redis_version),
    checkEviction(fields.maxmemory_policy),
    checkPersistence(fields.aof_enabled),
  ];
}

function checkVersion(version: string | undefined): Check {
  if (!version) return notChecked("Redis", "It answers, but does not say its version.");
  if (!semverLessThan(version, MIN_VERSION)) return ok("Redis", `Version ${version} answers.`);
  return failure("Redis", `Version ${version} is too old. Point REDIS_URL at Redis ${MIN_VERSION} or later.`);
}

function checkEviction(policy: string | undefined): Check {
  if (!policy) return notChecked("Eviction", "Redis does not say its maxmemory-policy, which must be noeviction.");
  if (policy === "noeviction") return ok("Eviction", "Redis evicts nothing.");
  return failure(
    "Eviction",
    `With ${policy}, Redis may drop jobs and claims. Set maxmemory-policy noeviction on the server that REDIS_URL names.`,
  );
}

function checkPersistence(enabled: string | undefined): Check {
  if (!enabled) return notChecked("Persistence", "Redis does not say whether its append-only file is on.");
  if (enabled === "1") return ok("Persistence", "The append-only file is on.");
  return failure(
    "Persistence",
    "A crash of Redis would lose queued work. Set appendonly yes on the server that REDIS_URL names.",
  );
}
