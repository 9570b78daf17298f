import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { decodeText } from "../../../bot/files/index.ts";

const LINE = "1:M 03 Mar 2025 10:02:11.482 # Bad file format reading the append only file\n";
const hex = (digits) => Buffer.from(digits, "hex");

it.each(["", "a", "redis 起不来了", "It’s down…", `起不来\r\n${LINE}`])("reads %j with any byte order mark", (text) => {
  const marked = `\uFEFF${text}`;
  const saved = [text, marked].map((one) => Buffer.from(one));
  saved.push(Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16());
  expect(saved.map(decodeText)).toEqual(Array(4).fill(text));
});

it("reads UTF-16 without a mark", () => {
  const text = `起不来\r\n${LINE}`;
  expect(decodeText(Buffer.from(text, "utf16le"))).toBe(text);
  expect(decodeText(Buffer.from(text, "utf16le").swap16())).toBe(text);
});

it("reads a few characters of GB18030, alone or at the end of a long log", () => {
  const log = LINE.repeat(5000);
  expect(decodeText(hex("c6f0b2bbc0b4"))).toBe("起不来");
  expect(decodeText(Buffer.concat([Buffer.from(log), hex("c6f0b2bbc0b4")]))).toBe(`${log}起不来`);
});

it.each([
  ["redis 起不来了", "redis 起不来\uFFFD"],
  ["It’s down again…", "It’s down again\uFFFD"],
])("loses one character of %j when its last byte is cut", (text, left) => {
  expect(decodeText(Buffer.from(text).subarray(0, -1))).toBe(left);
});

it("keeps a log that has one stray byte", () => {
  expect(decodeText(Buffer.from(`café ${LINE}`, "latin1"))).toBe(`caf\uFFFD ${LINE}`);
});

it("drops the NUL bytes that a power cut leaves", () => {
  expect(decodeText(Buffer.from(`${LINE}${"\0".repeat(8)}`))).toBe(LINE);
  expect(decodeText(Buffer.from(`${LINE.repeat(30)}${"\0".repeat(512)}${LINE}`))).toBe(LINE.repeat(31));
  expect(decodeText(Buffer.from(`${"\0".repeat(4096)}${LINE}`))).toBe(LINE);
});

it("refuses binary files", () => {
  const everyByte = Buffer.from(Array.from({ length: 2000 }, (_, at) => (at * 37) % 256));
  const program = hex("7f454c4602010100000000000000000003003e0001000000d061000000000000400000000000000070470200");
  expect([gzipSync(LINE.repeat(9)), everyByte, program].map(decodeText)).toEqual([null, null, null]);
});

it.each([
  ["a Powerline prompt", "\ue0b0 ~ \ue0b0 \ue0a0 main \ue0b0 kubectl get po\nredis-0 0/1 Pending\n"],
  ["colours", "\x1b[01;31m\x1b[Kredis\x1b[m\x1b[K-0 \x1b[31mError\x1b[0m\n".repeat(20)],
  ["a prompt that sets the window's title", `\x1b]0;root@node1:~\x07[root@node1 ~]# cat redis.log\n${LINE}`],
])("reads a terminal's output with %s", (_, text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});
