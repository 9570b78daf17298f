import { describe, expect, it } from "vitest";
import { repairMessages } from "../../../bot/files/index.ts";
import { toLines } from "../../../bot/files/screenshot/lines.ts";
import { repairPodRow } from "../../../bot/files/screenshot/pod-rows.ts";

describe("pod rows", () => {
  it.each([
    ["cache-o  O/2  CrashLoopBackoff  l4  3d", "cache-0 0/2 CrashLoopBackOff 14 3d"],
    ["cache-1  8/3  ContainerCreating  3d", "cache-1 0/3 ContainerCreating 0 3d"],
    ["cache-1  11  Runnlng  [<]  3d", "cache-1 1/1 Running 0 3d"],
    ["cache-1  7/1  Running  0  3d", "cache-1 1/1 Running 0 3d"],
    ["shop  cache -server -l  0/2  lnit:O/1  0  4m", "shop cache-server-1 0/2 Init:0/1 0 4m"],
    ["[]  cache-1  Q 10/1  Pending", "cache-1 0/1 Pending"],
    ["cache-1  1/2  Error  9 (2m ago)  3d", "cache-1 1/2 Error 9 (2m ago) 3d"],
  ])("reads %j as %j", (seen, repaired) => {
    expect(repairPodRow(seen).replace(/ +/g, " ")).toBe(repaired);
  });

  it.each(["Status:  Running", "  Warning  Failed  0/3 nodes are available", "exit code 11 Error"])(
    "leaves %j alone",
    (line) => {
      expect(repairPodRow(line)).toBe(line);
    },
  );
});

describe("known messages", () => {
  const patterns = ["OOMKilled", "Can't open the append-only file: *denied", "able to sync", "ssl3_get_record"];

  it.each([
    ["Reason:  00MKi L led", "Reason:  OOMKilled"],
    ["# Cant open the app end-only fi1e: Permission denied", "# Can't open the append-only file: Permission denied"],
    ["routines:ss13 get record:wrong", "routines:ssl3_get_record:wrong"],
    ["startedCan't open the append-only file", "started Can't open the append-only file"],
  ])("restores %j", (seen, repaired) => {
    expect(repairMessages(`a\n\n${seen}`, patterns)).toBe(`a\n\n${repaired}`);
  });

  it.each(["Can open the append-only file", "unable to  sync", "pod cache-oom-killed-0"])(
    "makes nothing of %j",
    (line) => {
      expect(repairMessages(line, patterns)).toBe(line);
    },
  );
});

describe("rows to lines", () => {
  const screen = (...texts) => texts.map((text) => ({ text, left: 0, right: 10 * text.length, confidence: 90 }));
  const full = (start) => start.padEnd(70, "x");

  it("joins a wrapped line, but not the next entry of the log", () => {
    const [first, second] = [full("1:M first"), full("1:M second")];
    expect(toLines(screen(first, second, "ed"))).toEqual([first, `${second}ed`]);
  });

  it("keeps a long command apart from its output", () => {
    expect(toLines(screen(full("$ kubectl "), "role:master"))).toHaveLength(2);
  });

  it("drops a window's menu, and restores a prompt and a dotted zero", () => {
    const menu = { text: "XH(F) 4mi(E)", left: 0, right: 90, confidence: 20 };
    expect(toLines([menu, ...screen("[root@a ~1# Kubectl logs db-@")])).toEqual(["[root@a ~]# kubectl logs db-0"]);
  });
});
