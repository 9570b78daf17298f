import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { draftExample } from "../../../bot/workbench/index.ts";
import { logOf } from "../../support/causes.ts";
import { GREMLIN_POST } from "../../support/folders.ts";
import { knowledge } from "../../support/knowledge.ts";

const DISK_FULL = logOf("1:M 03 Mar 2025 10:02:11.482 # Write error saving DB on disk: No space left on device");
const KILLED = "$ kubectl -n cache describe pod redis-ha-server-0\n    Reason: OOMKilled";

describe("a pinned post", () => {
  it("is kept masked, whatever its line ends, under one name for any result", () => {
    const post = `  Redis: "down" # why?  \r\n\r\nrequirepass Xk29fjQp1z\r\n---\r\n`;
    const [silent, diagnosed] = [null, "disk-full"].map((cause) => draftExample([post], cause, knowledge));
    expect(silent.name).toBe(diagnosed.name);
    const kept = 'Redis: "down" # why?\n\nrequirepass ******\n---\n';
    expect([silent, diagnosed].flatMap(({ yaml }) => Object.values(load(yaml)))).toEqual([
      { silent: true, post: kept },
      { is: "disk-full", post: kept },
    ]);
  });

  it.each([
    ["its cause", DISK_FULL, "disk-full"],
    ["no reply", "How do I change the logo?", null],
    ["no reply, though a moderator is asked", "Something is odd with redis since yesterday.", null],
  ])("passes when it gets %s", (_, post, cause) => {
    expect(draftExample([post], cause, knowledge).problem).toBeNull();
  });

  it.each([
    ["a wrong answer", DISK_FULL, "oom-killed", /must get oom-killed, but gets disk-full .*add a signal/],
    ["a cause that loses", `${DISK_FULL}\n\n${KILLED}`, "oom-killed", /but gets disk-full .*`explains`/],
    ["a missed failure", GREMLIN_POST, "disk-full", /add a signal .* causes\/disk-full.yaml/],
    ["a post that is never read", "The cache is gone.", "disk-full", /gets no reply; .*`words` in subject.yaml/],
    ["a false alarm", DISK_FULL, null, /must get no reply, but gets disk-full .*silent: \[\.\.\., /s],
    ["a cause that is gone", DISK_FULL, "disk-ful", /no cause called "disk-ful"; did you mean "disk-full"/],
  ])("fails on %s, and says what to do", (_, post, cause, advice) => {
    expect(draftExample([post], cause, knowledge).problem).toMatch(advice);
  });
});
