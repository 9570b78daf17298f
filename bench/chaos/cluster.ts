import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cleanup } from "../../cli/cleanup.ts";
import type { PracticeForum } from "../../practice-forum/index.ts";
import { awaitStart, forumEnvironment, launchPodmedic, type Program } from "../../test/support/program.ts";
import { findFreePort, launchRedis } from "../../test/support/redis-process.ts";
import { createClock } from "./clock.ts";

const WORKERS = 3;
export const SWEEP_SECONDS = 10;
const DOWNTIME_MS = 1500;

/** The built program as one web and three worker processes, or as a single one, on a Redis with an append-only file. */
export type Cluster = {
  /** Kills the next worker in turn, and starts a new one. */
  killWorker(): Promise<void>;
  killRedis(options: { wipe: boolean }): Promise<void>;
  stepClockBack(whose: "bot" | "redis"): Promise<void>;
  redisUrl: string;
  /** Null while Redis or the web process is away. */
  countJobs(): Promise<{ open: number; failed: number } | null>;
  /** The output of each process that ended without being killed. */
  listCrashes(): string[];
};

export async function startCluster(forum: PracticeForum, cleanup: Cleanup, single: boolean): Promise<Cluster> {
  const folder = await mkdtemp(join(tmpdir(), "podmedic-chaos-"));
  cleanup.add(() => rm(folder, { recursive: true, force: true }));
  const programs: Program[] = [];
  cleanup.add(() => Promise.all(programs.map((program) => program.stop("SIGKILL"))));
  function track(program: Program): Program {
    programs.push(program);
    return program;
  }

  const clocks = {
    bot: await createClock(join(folder, "bot-clock")),
    redis: await createClock(join(folder, "redis-clock")),
  };
  const dataFolder = join(folder, "redis");
  await mkdir(dataFolder);
  const port = String(await findFreePort());
  const startRedis = async (): Promise<Program> =>
    track(await launchRedis(dataFolder, ["--port", port, "--appendonly", "yes", "--save", ""], clocks.redis.env));
  const env = {
    ...forumEnvironment(forum),
    ...clocks.bot.env,
    REDIS_URL: `redis://127.0.0.1:${port}`,
    PODMEDIC_SWEEP_SECONDS: String(SWEEP_SECONDS),
  };
  // A single process must come back where the webhooks go.
  const webPort = { PORT: String(await findFreePort()) };
  const serve = (role: string): Program =>
    track(launchPodmedic(["serve", "--role", role], { ...env, ...(role !== "worker" && webPort) }));
  const startWorker = (): Program => serve(single ? "all" : "worker");

  let redis = await startRedis();
  const workers = Array.from({ length: single ? 1 : WORKERS }, startWorker);
  const [url] = await Promise.all((single ? workers : [serve("web"), ...workers]).map(awaitStart));
  let kills = 0;
  forum.configure({ webhookUrl: `${url}/webhooks/discourse` });

  return {
    async killWorker() {
      const index = kills++ % workers.length;
      await workers[index]?.stop("SIGKILL");
      await sleep(DOWNTIME_MS);
      workers[index] = startWorker();
    },

    async killRedis({ wipe }) {
      await redis.stop("SIGKILL");
      if (wipe) await rm(dataFolder, { recursive: true }).then(() => mkdir(dataFolder));
      await sleep(DOWNTIME_MS);
      redis = await startRedis();
    },

    stepClockBack: (whose) => clocks[whose].stepBack(),
    redisUrl: env.REDIS_URL,

    async countJobs() {
      const metrics = await fetch(`${url}/metrics`).then(
        (response) => response.text(),
        () => "",
      );
      const count = (state: string): number => Number(new RegExp(`state="${state}"} (\\d+)`).exec(metrics)?.[1]);
      const open = count("waiting") + count("active") + count("delayed");
      return Number.isNaN(open) ? null : { open, failed: count("failed") };
    },

    listCrashes: () =>
      programs.filter(({ child }) => child.exitCode !== null).map(({ output }) => output.stderr.slice(-2000)),
  };
}
