import { expect, test } from "vitest";
import { createLogger } from "../../../bot/monitor/index.ts";

test("logs an error without the command that Redis attaches to it", () => {
  const lines = [];
  const err = Object.assign(new Error("WRONGPASS"), { command: { name: "auth", args: ["s3cret"] } });
  createLogger("info", { write: (line) => lines.push(line) }).error({ err }, "Failed");
  expect(JSON.parse(lines[0])).toMatchObject({ level: "error", msg: "Failed", err: { message: "WRONGPASS" } });
  expect(lines[0]).not.toContain("s3cret");
});
