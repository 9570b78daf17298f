import { randomBytes } from "node:crypto";
import { checkImageReader } from "../../../bot/files/index.ts";
import { takeSnapshot } from "../../../bot/knowledge/index.ts";
import { describeProblem, inspectKnowledge, isError } from "../../../bot/knowledge/load/index.ts";
import { createLogger, describeError } from "../../../bot/monitor/index.ts";
import { type Cleanup, runWithCleanup } from "../../cleanup.ts";
import { UserError } from "../../errors.ts";
import { openForum, readScope } from "../../forum.ts";
import { configuredDirs } from "../../knowledge/dirs.ts";
import { count, toColumns } from "../../layout.ts";
import { openModel } from "../../model.ts";
import { parseTopic } from "../../posts/topic.ts";
import { openRuntime, type Runtime } from "../../runtime.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { parseSettings, type Settings, settingsSchema } from "../../settings/index.ts";
import { checkActivity, checkDelivery } from "./activity.ts";
import { type Check, failure, notChecked, ok } from "./check.ts";
import { checkForum, DIRECT } from "./forum.ts";
import { checkModel } from "./model.ts";
import { checkRedis } from "./redis.ts";
import { runSelfTest } from "./self-test.ts";

/** Checks an installation. It posts only with `write`, which names a topic to test in. */
export async function doctor({ write }: { write?: string } = {}): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  const topicId = write === undefined ? null : parseTopic(write, readScope(settings).profile).topicId;
  const inspected = inspectKnowledge(takeSnapshot(configuredDirs(settings)));
  await runWithCleanup(async (cleanup) => {
    const categories = settings.PODMEDIC_CATEGORIES?.join(", ") ?? "all";
    const forum = await checkForum(settings);
    const store = await checkStore(settings, cleanup);
    const model = openModel(settings);
    const checks = [
      ok("Settings", `The mode is ${settings.PODMEDIC_MODE}, in categories: ${categories}.`),
      checkKnowledge(inspected),
      await checkScreenshots(settings),
      ...(model && inspected.knowledge ? [await checkModel(model, inspected.knowledge)] : []),
      ...forum,
      ...(await checkWriting(topicId, forum, settings, store.runtime)),
      ...store.checks,
      ...(await checkActivity(store.runtime, settings, inspected.knowledge)),
    ];
    console.log(toColumns(checks.map(({ result, name, detail }) => [result, name, detail])));
    const failures = checks.filter(({ result }) => result === "FAILED").length;
    if (failures > 0) throw new UserError(`\n${count(failures, "check")} failed.`);
  });
}

function checkKnowledge({ knowledge, problems }: ReturnType<typeof inspectKnowledge>): Check {
  const errors = problems.filter(isError);
  if (knowledge && errors.length === 0)
    return ok("Knowledge", `${count(knowledge.causes.size, "cause")}, revision ${knowledge.revision}.`);
  const advice = "`podmedic knowledge check` lists all, for PODMEDIC_KNOWLEDGE_DIR and PODMEDIC_KNOWLEDGE_EXTRA_DIR.";
  return failure(
    "Knowledge",
    `${count(errors.length, "error")}; ${advice} The first: ${errors.slice(0, 1).map(describeProblem)}`,
  );
}

async function checkScreenshots({ PODMEDIC_OCR }: Settings): Promise<Check> {
  if (!PODMEDIC_OCR) return ok("Screenshots", "PODMEDIC_OCR is off, so the bot asks for text in their place.");
  const problem = await checkImageReader();
  if (problem === null) return ok("Screenshots", "The OCR engine reads a test image.");
  return failure("Screenshots", `The OCR engine fails: ${problem} Run \`npm ci\` again, or set PODMEDIC_OCR=off.`);
}

async function checkStore(settings: Settings, cleanup: Cleanup): Promise<{ runtime: Runtime | null; checks: Check[] }> {
  try {
    const runtime = await openRuntime(settings, { log: createLogger("silent"), cleanup, waitForRedis: false });
    return { runtime, checks: checkRedis(await runtime.redis.info()) };
  } catch (error) {
    const reason =
      error instanceof UserError ? error.message : `The Redis that REDIS_URL names fails: ${describeError(error)}`;
    return { runtime: null, checks: [failure("Redis", reason)] };
  }
}

async function checkWriting(
  topicId: number | null,
  forumChecks: Check[],
  settings: Settings,
  runtime: Runtime | null,
): Promise<Check[]> {
  if (topicId === null) return [notChecked("Writing", "Only posting shows it. Run `podmedic doctor --write TOPIC`.")];
  const blocker = forumChecks.find(({ name, result }) => result === "FAILED" && /^(Forum|Key|Account)$/.test(name));
  if (blocker) return [notChecked("Writing", `The check ${blocker.name} must pass first.`)];
  const forum = openForum(settings, DIRECT);
  return runSelfTest({
    forum,
    scope: readScope(settings),
    topicId,
    marker: `test-${randomBytes(6).toString("hex")}`,
    needsWhispers: settings.PODMEDIC_MODE === "whisper",
    checkDelivery: settings.DISCOURSE_WEBHOOK_SECRET ? (since) => checkDelivery(runtime, since) : null,
  }).finally(forum.close);
}
