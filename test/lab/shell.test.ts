import { describe, expect, it } from "vitest";
import { run, succeeded } from "../../lab/shell.ts";

describe("running a command", () => {
  it("passes its input on, and keeps its errors out of stdout", async () => {
    const { code, stdout, text } = await run(["sh", "-c", "cat; echo trouble >&2; exit 3"], { input: "in\n" });
    expect({ code, stdout }).toEqual({ code: 3, stdout: "in\n" });
    expect(text).toContain("trouble");
  });

  it("stops one that outlasts its time, with its children", async () => {
    const running = run(["sh", "-c", "sleep 600 & sleep 600"], { seconds: 0.1 });
    await expect(succeeded("the wait", running)).rejects.toThrow("stopped after 0.1 s");
  });
});
