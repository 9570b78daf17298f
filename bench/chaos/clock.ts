import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Environment, launch } from "../../test/support/program.ts";

/** A clock of their own for the processes that are started with `env`. The machine's clock is not touched. */
export type Clock = { env: Environment; stepBack(): Promise<void> };

/** Far longer than a run, so a bot that waits out the step fails. */
const STEP_SECONDS = 3600;
const CACHE_SECONDS = 1;

/** `file` will hold the clock's offset, which libfaketime reads again every second. */
export async function createClock(file: string): Promise<Clock> {
  const env = {
    // The loader fills in $LIB. The C library comes before Redis's jemalloc, whose start would deadlock with libfaketime's.
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1 libc.so.6",
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_CACHE_DURATION: String(CACHE_SECONDS),
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  };

  // Without the library, a process runs on with the real time.
  await writeFile(file, `-${STEP_SECONDS}`);
  const probe = launch(process.execPath, ["--print", "Date.now()"], env);
  await probe.exited;
  if (!(Date.now() - Number(probe.output.stdout) >= STEP_SECONDS * 1000))
    throw new Error("The chaos run needs libfaketime to step clocks back: apt-get install libfaketime");
  await writeFile(file, "+0");

  return {
    env,
    async stepBack() {
      await writeFile(file, `-${STEP_SECONDS}`);
      await sleep(2 * CACHE_SECONDS * 1000);
    },
  };
}
