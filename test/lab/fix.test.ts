import { describe, expect, it } from "vitest";
import { readFixes, variablesOf } from "../../lab/play/fix.ts";

const block = (command) => `\`\`\`sh\n${command}\n\`\`\``;
const REPLY = [
  "**Check first**, and paste the output",
  block("request"),
  "**Fix**",
  "1. Buy a node.",
  "2. Look.",
  block("one\ntwo"),
  "**Check**: All is well.",
  block("check"),
  '[details="If it still fails"]',
  "Instead of step 2: Ask.",
  block("alternative"),
  "3. ⚠️ **This can lose data.** Start afresh.",
  block("discard"),
  "**If that does not help either**",
  "4. Wait.",
  "[/details]",
  "**A second fault**",
  block("not a step"),
  "**Fix**",
  "1. Another.",
  block("other"),
  "To keep this, also set it in the ClusterConfiguration.",
].join("\n");

describe("reading a reply's fix", () => {
  it("gives each step its own block and rung, and leaves out requests and alternatives", () => {
    expect(readFixes(REPLY)).toEqual([
      {
        check: "check",
        yieldsToInstaller: false,
        steps: [
          { number: 1, rung: 1, warns: false, command: undefined },
          { number: 2, rung: 1, warns: false, command: "one\ntwo" },
          { number: 3, rung: 2, warns: true, command: "discard" },
          { number: 4, rung: 3, warns: false, command: undefined },
        ],
      },
      { check: undefined, yieldsToInstaller: true, steps: [{ number: 1, rung: 1, warns: false, command: "other" }] },
    ]);
  });

  it("finds none in a reply that only asks", () => {
    expect(readFixes(`**Please paste**\n1. The pods\n${block("request")}`)).toEqual([]);
  });

  it("takes only guarded variables for the poster's", () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is shell
    expect(variablesOf('echo "${IMAGE:?}" $POD ${VALUE:-x}')).toEqual(["IMAGE"]);
  });
});
