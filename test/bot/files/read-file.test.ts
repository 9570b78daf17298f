import { fork } from "node:child_process";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it, vi } from "vitest";
import { readImage, stopImageReader } from "../../../bot/files/image-reader.ts";
import { checkImageReader, keepEnds, LIMITS, readFile } from "../../../bot/files/index.ts";
import { drawPhoto, drawTerminal, makeBlankPng, makeGzipBomb } from "../../support/images.ts";

vi.mock("node:child_process", { spy: true });

const LINE = "1:M 03 Mar 2025 10:02:11.482 # Wrong signature trying to load DB from file";
const TABLE = [
  "NAME                READY   STATUS             RESTARTS   AGE",
  "cache-server-0      2/2     Running            0          3d",
  "cache-server-1      0/2     CrashLoopBackOff   14         3d",
].join("\n");
const squeeze = (text) => text.replace(/ +/g, " ");

afterAll(stopImageReader);

describe("text files", () => {
  it.each(["redis.log.1", "nohup.out", "events[1].log", "shot.png"])("reads %s by its content", async (name) => {
    const expected = { name, state: "read", text: LINE, cut: false, fromImage: false };
    expect(await readFile(name, Buffer.from(LINE))).toEqual(expected);
    expect(await readFile(name, gzipSync(Buffer.from(`\uFEFF${LINE}`, "utf16le")))).toEqual(expected);
  });

  it("keeps whole lines from both ends of a long log", async () => {
    const { text, cut } = await readFile("a", Buffer.from(`first\n${`${LINE}\n`.repeat(30_000)}last`));
    expect([cut, text.length <= LIMITS.characters]).toEqual([true, true]);
    expect([...new Set(text.split("\n"))]).toEqual(["first", LINE, "", "last"]);
  });

  it.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("keeps the same ends of a log of many megabytes in %s, packed or not", async (_, encode) => {
    const log = `first\n${"上次保存失败，磁盘已满 Can't save\n".repeat(150_000)}last`;
    const expected = { state: "read", text: keepEnds(log, LIMITS.characters), cut: true };
    expect(await readFile("a", encode(log))).toMatchObject(expected);
    expect(await readFile("a", gzipSync(encode(log)))).toMatchObject(expected);
  });

  it("reads a .gz that lacks its end as far as it goes", async () => {
    expect((await readFile("a.gz", gzipSync(LINE).subarray(0, -8))).text).toBe(LINE);
  });
});

describe("screenshots", () => {
  it.each([
    ["a dark PNG", {}],
    ["a light JPEG", { background: "#fdf6e3", colour: "#586e75", format: "jpeg" }],
    ["a green WebP", { background: "#000", colour: "#0c0", format: "webp" }],
    ["a row in a red box", { box: 2 }],
    ["a selected row", { selected: 2 }],
  ])("reads the pod table from %s", async (_, options) => {
    const { text, fromImage } = await readFile("image", await drawTerminal(TABLE, options));
    expect([squeeze(text), fromImage]).toEqual([squeeze(TABLE), true]);
  });

  it("joins the lines that the terminal wrapped", async () => {
    const { text } = await readFile("image", await drawTerminal(`${LINE}\n${LINE}`, { columns: 68 }));
    expect(text.split("\n")).toEqual(
      Array(2).fill(expect.stringMatching(/# Wrong signature trying to load DB from file$/)),
    );
  });

  it("reads none when they are turned off", async () => {
    expect(await readFile("a", await drawTerminal(LINE), { images: false })).toMatchObject({ reason: "images-off" });
  });

  it("passes its own check", async () => {
    expect(await checkImageReader()).toBeNull();
  });
});

describe("files that cannot be read", () => {
  it.each([
    ["a truncated image", async () => (await drawTerminal(TABLE)).subarray(0, 3000), "damaged"],
    ["200 megapixels", () => makeBlankPng(20_000, 10_000), "too-large"],
    ["a blank image", () => makeBlankPng(800, 600), "no-text"],
    ["an image one pixel wide", () => makeBlankPng(1, 30_000), "no-text"],
    ["a photo", drawPhoto, "no-text"],
    ["a .gz of 5 GB", makeGzipBomb, "too-large"],
    ["a broken .gz", () => Buffer.from("1f8bffffffffffffffffffffffff", "hex"), "damaged"],
    ["an image in a .gz", async () => gzipSync(await drawTerminal(LINE)), "not-text"],
    ["an empty file", () => Buffer.from("\n"), "empty"],
    ["a file over the limit", () => Buffer.alloc(LIMITS.bytes + 1, "a"), "too-large"],
  ])("gives the reason for %s", async (_, make, reason) => {
    expect(await readFile("file", await make())).toMatchObject({ state: "unreadable", reason });
  });

  it.each(["SIGTERM", "SIGKILL"])("does not blame the image when its reader gets %s", async (signal) => {
    const image = await drawTerminal(TABLE);
    stopImageReader();
    fork.mockClear();
    const reading = readImage(image);
    await expect.poll(() => fork.mock.results, { interval: 1 }).toHaveLength(1);
    fork.mock.results[0].value.kill(signal);
    expect(squeeze((await reading).text ?? "")).toBe(squeeze(TABLE));
  });

  it("gives up a file at its deadline, and reads the next", async () => {
    const image = await drawTerminal(TABLE);
    const [late, next] = await Promise.all([readImage(image, 1), readImage(image)]);
    expect([late.reason, squeeze(next.text)]).toEqual(["too-slow", squeeze(TABLE)]);
  });
});
