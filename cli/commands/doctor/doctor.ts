import { takeSnapshot } from "../../../bot/knowledge/index.ts";
import { describeProblem, inspectKnowledge, isError } from "../../../bot/knowledge/load/index.ts";
import { createLogger, describeError } from "../../../bot/monitor/index.ts";
import { type Cleanup, runWithCleanup } from "../../cleanup.ts";
import { UserError } from "../../errors.ts";
import { configuredDirs } from "../../knowledge/dirs.ts";
import { count, toColumns } from "../../layout.ts";
import { openRuntime } from "../../runtime.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { parseSettings, type Settings, settingsSchema } from "../../settings/index.ts";
import { checkActivity } from "./activity.ts";
import { type Check, failure, notChecked, ok } from "./check.ts";
import { checkForum } from "./forum.ts";
import { checkRedis } from "./redis.ts";

/** Checks an installation, and posts nothing. */
export async function doctor(): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  await runWithCleanup(async (cleanup) => {
    const checks = [
      ok(
        "Settings",
        `The mode is ${settings.PODMEDIC_MODE}, in categories: ${settings.PODMEDIC_CATEGORIES?.join(", ") ?? "all"}.`,
      ),
      checkKnowledge(settings),
      ...(await checkForum(settings)),
      ...(await checkStore(settings, cleanup)),
    ];
    console.log(toColumns(checks.map(({ result, name, detail }) => [result, name, detail])));
    const failures = checks.filter(({ result }) => result === "FAILED").length;
    if (failures > 0) throw new UserError(`\n${count(failures, "check")} failed.`);
  });
}

function checkKnowledge(settings: Settings): Check {
  const { knowledge, problems } = inspectKnowledge(takeSnapshot(configuredDirs(settings)));
  const errors = problems.filter(isError);
  if (knowledge && errors.length === 0)
    return ok("Knowledge", `${count(knowledge.causes.size, "cause")}, revision ${knowledge.revision}.`);
  const advice = "`podmedic knowledge check` lists all, for PODMEDIC_KNOWLEDGE_DIR and PODMEDIC_KNOWLEDGE_EXTRA_DIR.";
  return failure(
    "Knowledge",
    `${count(errors.length, "error")}; ${advice} The first: ${errors.slice(0, 1).map(describeProblem)}`,
  );
}

async function checkStore(settings: Settings, cleanup: Cleanup): Promise<Check[]> {
  const checks: Check[] = [];
  try {
    const runtime = await openRuntime(settings, { log: createLogger("silent"), cleanup, waitForRedis: false });
    checks.push(...checkRedis(await runtime.redis.info()));
    return [...checks, ...(await checkActivity(runtime, settings))];
  } catch (error) {
    const reason =
      error instanceof UserError ? error.message : `The Redis that REDIS_URL names fails: ${describeError(error)}`;
    const unknown = ["Webhook", "Refusals"].map((name) => notChecked(name, "Redis must answer first."));
    return [...checks, failure("Redis", reason), ...unknown];
  }
}
