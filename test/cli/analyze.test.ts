import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { drawPhoto, drawTerminal, makeBlankPng, makeGzipBomb } from "../support/images.ts";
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

async function analyzeWith(post: string, files: Record<string, string | Buffer>, env = {}) {
  const folder = await makeFolder();
  for (const [name, content] of Object.entries({ ...files, "post.md": post }))
    await writeFile(join(folder, name), content);
  const flags = Object.keys(files).flatMap((name) => ["--attach", name]);
  const program = launchPodmedic(["analyze", "--json", ...flags, "post.md"], env, folder);
  expect(await program.exited).toBe(0);
  return { ...JSON.parse(program.output.stdout), notes: program.output.stderr.split("\n").filter(Boolean) };
}

const SCREEN = `$ kubectl -n shop logs orders-redis-ha-server-2 -c redis
1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file`;

it("confirms a cause from an attached .gz, but from a screenshot only finds it likely and takes no name", async () => {
  const packed = await analyzeWith("Redis keeps crashing.", { "redis.log.1.gz": gzipSync(SCREEN) });
  expect(packed.findings[0]).toMatchObject({ id: "rdb-corrupt", confidence: "confirmed" });

  const { findings, reply } = await analyzeWith("Redis keeps crashing.", { "shot.png": await drawTerminal(SCREEN) });
  expect(findings[0]).toMatchObject({ id: "rdb-corrupt", confidence: "likely" });
  expect(reply).toContain("screenshot");
  const commands = reply.match(/```sh[^`]*```/g).join();
  expect(commands).not.toMatch(/shop|orders/);
});

it("refuses each hostile file by name within a small heap, and answers the rest of the post", async () => {
  const files = {
    "cut.png": (await drawTerminal(SCREEN)).subarray(0, 2000),
    "huge.png": makeBlankPng(20_000, 10_000),
    "photo.jpg": await drawPhoto(),
    "bomb.gz": makeGzipBomb(),
  };
  const { findings, reply, notes } = await analyzeWith(POST, files, { NODE_OPTIONS: "--max-old-space-size=512" });
  expect(findings[0].id).toBe("data-dir-permission");
  expect(notes).toEqual([
    "cut.png: not read: it is damaged or incomplete",
    "huge.png: not read: it is over 10 MB, 50 MB unpacked, or 16 megapixels",
    "photo.jpg: not read: no text was found in the image",
    "bomb.gz: not read: it is over 10 MB, 50 MB unpacked, or 16 megapixels",
  ]);
  expect(reply).toContain("bomb.gz");
});

it("reads no image when PODMEDIC_OCR is off", async () => {
  const { findings, notes } = await analyzeWith(
    "Redis keeps crashing.",
    { "a.png": await drawTerminal(SCREEN) },
    { PODMEDIC_OCR: "off" },
  );
  expect([findings, notes]).toEqual([[], ["a.png: not read: PODMEDIC_OCR is off"]]);
});

it("refuses an attachment that is missing, or that has several posts", async () => {
  const missing = await analyzeFiles({ "a.md": POST }, "--attach", "absent.log");
  expect([missing.code, missing.stderr.trim()]).toEqual([1, "absent.log: no such file"]);
  expect((await analyzeFiles({ "a.md": POST, "b.md": POST }, "--attach", "a.md")).code).toBe(2);
});
