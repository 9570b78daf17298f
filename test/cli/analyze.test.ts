import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { launchPodmedic, MAIN } from "../support/program.ts";
import { makeFolder } from "../support/redis.ts";

const LOG = "\r\nmkdir: can't create directory '/data/conf/': Permission denied\r\n";
const POST = `起不来${LOG}`;

async function analyzeFiles(files: Record<string, string | Buffer>, ...flags: string[]) {
  const folder = await makeFolder();
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  const program = launchPodmedic(["analyze", ...flags, ...Object.keys(files)], {}, folder);
  return { code: await program.exited, ...program.output };
}

it("gives the same line of JSON for a post in each encoding", async () => {
  const { code, stdout } = await analyzeFiles(
    {
      "utf-8": POST,
      "utf-8-bom": `\uFEFF${POST}`,
      "utf-16le": Buffer.from(`\uFEFF${POST}`, "utf16le"),
      "utf-16be": Buffer.from(`\uFEFF${POST}`, "utf16le").swap16(),
      "utf-16-unmarked": Buffer.from(POST, "utf16le"),
      gb18030: Buffer.concat([Buffer.from("c6f0b2bbc0b4", "hex"), Buffer.from(LOG)]),
    },
    "--json",
  );
  const lines = stdout.trim().split("\n");
  expect(code).toBe(0);
  expect(lines).toEqual(Array(6).fill(lines[0]));
  expect(JSON.parse(lines[0])).toMatchObject({
    language: "zh",
    findings: [{ id: "data-dir-permission", lines: [{ line: 2 }] }],
  });
});

it("prints a reply without Markdown's fences, from standard input", () => {
  const stdout = execFileSync(process.execPath, [MAIN, "analyze", "-"], { input: POST, encoding: "utf8" });
  expect(stdout).toMatch(/^诊断（已确认）.*\n[\s\S]*\n {4}mkdir: /);
  expect(stdout).not.toContain("```");
});

it("names every file that it cannot use, and prints no result", async () => {
  const files = {
    "good.md": POST,
    "log.gz": gzipSync(POST.repeat(9)),
    "huge.log": Buffer.alloc(10 * 1024 * 1024 + 1, "a"),
  };
  const { code, stdout, stderr } = await analyzeFiles(files, "--json", "absent.md");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n")).toEqual([
    "absent.md: no such file",
    "log.gz: this is a binary file, not text",
    "huge.log: larger than 10 MB; keep the part around the failure",
  ]);
});
