const MAX_ENTRIES = 1000;

/** Keeps the newest entries only, so a long run does not grow. */
export function appendBounded<T>(log: T[], entry: T): void {
  if (log.push(entry) > MAX_ENTRIES) log.shift();
}
