import { type DestinationStream, type LogFn, type Logger, pino } from "pino";

export type { Logger };

const REPEAT_MS = 60_000;
/** Only the start of a reason is compared, because the rest may name the script or job that met the error. */
const COMPARED_LENGTH = 40;

export function createLogger(level: string, destination: DestinationStream = pino.destination(2)): Logger {
  const options = {
    level,
    hooks: { logMethod: dropRepeats() },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    // The usual serializer copies every field, and a Redis error includes its command, which may hold a password.
    serializers: {
      err: (error: unknown) =>
        error instanceof Error
          ? { type: error.name, message: describeError(error), stack: error.stack }
          : String(error),
    },
  };
  return pino(options, destination);
}

/** An outage makes every job and poll fail alike, so a message with a `reason` is logged at most once a minute. */
function dropRepeats(): (this: Logger, args: Parameters<LogFn>, method: LogFn) => void {
  const recent = new Set<string>();
  return function (args, method) {
    const [fields, message] = args;
    if (typeof fields === "object" && fields !== null && "reason" in fields) {
      const key = `${message} ${String(fields.reason).slice(0, COMPARED_LENGTH)}`;
      if (recent.has(key)) return;
      recent.add(key);
      setTimeout(() => recent.delete(key), REPEAT_MS).unref();
    }
    method.apply(this, args);
  };
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A refused connection to a host with several addresses has a code and no message.
  return error.message || (error as NodeJS.ErrnoException).code || error.name;
}
