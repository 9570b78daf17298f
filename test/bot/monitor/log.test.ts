import { expect, onTestFinished, test, vi } from "vitest";
import { createLogger } from "../../../bot/monitor/index.ts";

test("logs an error without the command that Redis attaches to it", () => {
  const lines = [];
  const err = Object.assign(new Error("WRONGPASS"), { command: { name: "auth", args: ["s3cret"] } });
  createLogger("info", { write: (line) => lines.push(line) }).error({ err }, "Failed");
  expect(JSON.parse(lines[0])).toMatchObject({ level: "error", msg: "Failed", err: { message: "WRONGPASS" } });
  expect(lines[0]).not.toContain("s3cret");
});

test("logs a message with the same reason once a minute", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const reasons = [];
  const log = createLogger("info", { write: (line) => reasons.push(JSON.parse(line).reason) });
  for (const reason of ["OOM", "OOM", "READONLY"]) log.warn({ reason }, "Queue error");
  vi.advanceTimersByTime(60_000);
  log.warn({ reason: "OOM" }, "Queue error");
  expect(reasons).toEqual(["OOM", "READONLY", "OOM"]);
});
