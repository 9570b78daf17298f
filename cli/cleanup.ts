export type Cleanup = {
  add(step: () => unknown): void;
  /** Runs the steps, newest first, each once. */
  run(): Promise<void>;
};

export function createCleanup(): Cleanup {
  const steps: (() => unknown)[] = [];
  async function run(): Promise<void> {
    const step = steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await run();
    }
  }
  return { add: (step) => void steps.push(step), run };
}

/** Longer than a forum request may take, and shorter than the 30 s that Kubernetes allows. */
const STOP_DEADLINE_MS = 28_000;

/** Runs a command, and then its cleanup, however it ends. `stopped` resolves at Ctrl-C or SIGTERM. */
export async function runWithCleanup(
  command: (cleanup: Cleanup, stopped: Promise<void>) => Promise<void>,
): Promise<void> {
  const cleanup = createCleanup();
  const stopped = new Promise<void>((resolve) => {
    // `npm start` passes on the signal that the terminal has already sent, so a second one must not force an exit.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });
  void stopped.then(() => {
    setTimeout(() => {
      console.error("podmedic did not stop in time. Jobs that were still running will run again.");
      process.exit(1);
    }, STOP_DEADLINE_MS).unref();
  });
  try {
    await command(cleanup, stopped);
  } finally {
    await cleanup.run();
  }
}
