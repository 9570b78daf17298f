import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR } from "../../../bot/knowledge/index.ts";
import { checkKnowledge, draftCause } from "../../../bot/workbench/index.ts";
import { logOf } from "../../support/causes.ts";
import { folderWith } from "../../support/folders.ts";
import { knowledge } from "../../support/knowledge.ts";

const draft = (post) => load(draftCause(post, knowledge));

describe("draftCause", () => {
  it("makes a signal of the watched pod's last complaint, without what varies", () => {
    const post = logOf(
      "1:M 03 Mar 2025 10:02:11.482 # Failed opening shard 12 in /data/x: gremlins",
      "1:M 03 Mar 2025 10:02:12.000 # Bye for now",
    );
    expect(draft(post).signals.message).toEqual({ line: ["Failed opening shard * in * gremlins"], of: "server" });
  });

  it("drops a client's own label, and stops at the end of the sentence", () => {
    const post = "$ kubectl logs shop-0\nReplyError: DENIED Redis is shy. Ask again later.";
    expect(draft(post).signals.message).toEqual({ line: ["DENIED Redis is shy"] });
  });

  it("keeps any post as a masked example, switched off", () => {
    const post = `  *odd: {start} #\r\n\x1b[31m${logOf("Error: key: value", "password=hunter2x")}`;
    const { disabled, examples } = draft(post);
    expect(disabled).toBe(true);
    expect(examples[0].post).toContain("Error: key: value\npassword=******");
  });

  it("keeps no secret that only its place gives away", () => {
    const post = "Args:\n  --requirepass\n  Fake0Pw9\nEnvironment:\n  LICENCE:  Fake1Key8";
    const file = draftCause(post, knowledge);
    expect(file).toMatch(/--requirepass.*LICENCE/s);
    expect(file.match(/Fake0Pw9|Fake1Key8/g)).toBeNull();
  });

  it.each([
    ["a pod's own log", logOf("1:M 03 Mar 2025 10:02:11.482 # Failed opening shard 12 in /data/x: gremlins")],
    ["a line with no pod beside it", "Redis dies with this:\n```\nFATAL: gremlins chewed through the socket\n```"],
    ["a line in a sentence", "Our redis says error gremlins chewed the cable and stops"],
    [
      "a log that another cause fits too",
      logOf(
        "1:M 03 Mar 2025 10:02:11.480 # Bad file format reading the append only file",
        "1:M 03 Mar 2025 10:02:11.482 # Fatal gremlins found in the journal",
      ),
    ],
  ])("passes the check once its marked blanks are filled, for %s", async (_, post) => {
    const filled = draftCause(post, knowledge)
      .replaceAll('"" # TODO', "words")
      .replace(/^disabled: .*TODO.*$/m, "");
    const { problems } = checkKnowledge([BUNDLED_KNOWLEDGE_DIR, await folderWith({ "causes/new.yaml": filled })]);
    expect(problems).toEqual([]);
    expect(load(filled).signals.message.line[0]).toContain("gremlins");
  });

  it("uses the core keys only", () => {
    const keys = ["disabled", "title", "why", "signals", "confirmed", "explains", "fix", "check", "examples"];
    expect(Object.keys(draft(logOf("1:M 03 Mar 2025 10:02:11.482 # Failed opening gremlins")))).toEqual(keys);
  });

  it("leaves blanks when there is no post", () => {
    expect(draft(null)).toMatchObject({ signals: { message: { line: [""] } }, examples: [{ post: "" }, { post: "" }] });
  });
});
