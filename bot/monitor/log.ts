import { type DestinationStream, type Logger, pino } from "pino";

export type { Logger };

export function createLogger(level: string, destination: DestinationStream = pino.destination(2)): Logger {
  const options = {
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    // The usual serializer copies every field, and a Redis error carries its command: a password, or a reply.
    serializers: {
      err: (error: unknown) =>
        error instanceof Error
          ? { type: error.name, message: describeError(error), stack: error.stack }
          : String(error),
    },
  };
  return pino(options, destination);
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A refused connection to a host with several addresses has a code and no message.
  return error.message || (error as NodeJS.ErrnoException).code || error.name;
}
