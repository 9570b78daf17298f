import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readEnvFile } from "../../cli/settings/env-file.ts";
import { findIntended, listUnknown, readEnvironment } from "../../cli/settings/environment.ts";
import { parseSettings, settingsSchema } from "../../cli/settings/index.ts";
import { makeFolder } from "../support/redis.ts";

const LINE = "PODMEDIC_MODE=dry-run";
const FILE = `# 先试运行，不在论坛上发帖\r\nPORT=80\r\n${LINE}\r\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

async function read(content) {
  const path = join(await makeFolder(), ".env");
  await writeFile(path, content);
  return readEnvFile(path);
}

test.each([
  ["a line of spaces above", `PORT=80\n   \n${LINE}\n`],
  ["an indented comment above", `PORT=80\n  # comment\n${LINE}\n`],
  ["a tab before it", `\t${LINE}`],
  ["a no-break or a full-width space before it", `\u00a0\u3000${LINE}`],
  ["an empty setting above", `PODMEDIC_CONSOLE_TOKEN=\n${LINE}`],
  ["export, spaces, quotes and a comment", 'export PODMEDIC_MODE = "dry-run" # for now'],
  ["a colon", "PODMEDIC_MODE: dry-run"],
  ["old Mac line endings", `PORT=80\r${LINE}\r`],
  ["a line that is nobody's setting", `[bot]\n${LINE}`],
  ["a UTF-8 mark", `\ufeff${LINE}`],
  ["UTF-16", utf16(`\ufeff${FILE}`)],
  ["big-endian UTF-16", utf16(`\ufeff${FILE}`).swap16()],
  ["UTF-16 that PowerShell appended", Buffer.concat([Buffer.from("PORT=80\n".repeat(9)), utf16(`${LINE}\r\n`)])],
  ["GB18030", Buffer.concat([Buffer.from("2320cfc8cad4d4cbd0d00d0a", "hex"), Buffer.from(LINE)])],
])("reads the mode with %s", async (_name, content) => {
  expect((await read(content)).PODMEDIC_MODE).toBe("dry-run");
});

test.each([
  ["no equals sign", "PORT=80\nPODMEDIC_MODE dry-run"],
  ["a full-width equals sign", "PORT=80\nPODMEDIC_MODE＝dry-run"],
  ["Windows' set", `PORT=80\nset ${LINE}`],
  ["PowerShell's $env", `PORT=80\n$env:${LINE}`],
  ["quotes around the line", `PORT=80\n"${LINE}"`],
  ["a zero-width space in the name", "PORT=80\nPODMEDIC_\u200bMODE=dry-run"],
  ["no line break before it", `PORT=80\nDISCOURSE_API_KEY=s3cret${LINE}`],
  ["a quote left open above", `DISCOURSE_API_KEY="s3cret\n${LINE}\nHOST=a"`],
])("names the line, and no value, when the mode has %s", async (_name, content) => {
  const { message } = await read(content).catch((error) => error);
  expect(message).toMatch(/line 2: .*PODMEDIC_MODE/);
  expect(message).not.toContain("s3cret");
});

test("refuses a file that is not text", async () => {
  await expect(read(gzipSync(FILE))).rejects.toThrow("Save it as UTF-8");
});

test.each([
  ["PODMEDIC_MOED", "PODMEDIC_MODE"],
  ["PODMEDIC_MOD", "PODMEDIC_MODE"],
  ["podmedic_mode", "PODMEDIC_MODE"],
  ["PODMEDIC-MODE", "PODMEDIC_MODE"],
  ["PODMEDC_MODE", "PODMEDIC_MODE"],
  ["PODMEDIC_CATEGORY", "PODMEDIC_CATEGORIES"],
  ["PODMEDIC_HANDOVER", "PODMEDIC_HANDOVER_TO"],
])("takes %s for a misspelt %s", (name, intended) => expect(findIntended(name)).toBe(intended));

test("lets other names pass, and reports those that Kubernetes did not add", () => {
  const injected = [
    "PODMEDIC_PORT",
    "PODMEDIC_PORT_8787_TCP_ADDR",
    "PODMEDIC_SERVICE_HOST",
    "PODMEDIC_WEB_SERVICE_PORT",
  ];
  const names = [...injected, "PODMEDIC_HOME", "PATH", "PODMEDIC_MODE"];
  expect(names.filter(findIntended)).toEqual([]);
  expect(listUnknown(names)).toEqual(["PODMEDIC_HOME"]);
});

/** The settings of a process with these variables, whose `.env` is the example with a forum and these lines added. */
async function start(lines, variables = {}) {
  const [home, own] = [process.cwd(), process.env];
  const forum = "DISCOURSE_URL=https://forum.test\nDISCOURSE_API_KEY=key\nDISCOURSE_API_USERNAME=podmedic\n";
  const folder = await makeFolder();
  await writeFile(join(folder, ".env"), (await readFile(".env.example", "utf8")) + forum + lines);
  process.env = variables;
  process.chdir(folder);
  try {
    return parseSettings(settingsSchema, readEnvironment());
  } finally {
    process.env = own;
    process.chdir(home);
  }
}

test.each([
  ["PODMEDIC_MODE=", {}],
  ["PODMEDIC_MODE=#dry-run", {}],
  ['PODMEDIC_MODE=" "', {}],
  ["PODMEDIC_MODE=reply", { PODMEDIC_MODE: "" }],
])("refuses an empty mode: %s, under %j", async (line, variables) => {
  await expect(start(line, variables)).rejects.toThrow("PODMEDIC_MODE must be reply, whisper or dry-run");
});

test.each([
  "PODMEDIC_DRY_RUN=true",
  "podmedic_dryrun=1",
  "DRY_RUN=1",
  "DISCOURSE_READ_ONLY=yes",
  "PODMEDIC_WHISPER=on",
  "PODMEDIC_STAGE=dry-run",
  "MODE=dry-run",
])("refuses %s by name", async (line) => {
  await expect(start(`PODMEDIC_MODE=reply\n${line}`)).rejects.toThrow(`${line.split("=")[0]} is not a setting`);
});

test("starts from the example in a dry run, and in public beside other programs' variables", async () => {
  expect((await start("")).PODMEDIC_MODE).toBe("dry-run");
  const others = { MODE: "production", npm_config_dry_run: "true", PODMEDIC_SERVICE_HOST: "10.0.0.1" };
  expect((await start("PODMEDIC_MODE=reply", others)).PODMEDIC_MODE).toBe("reply");
});

test("passes a proxy in .env on to the process, unless that has its own", async () => {
  const variables = { NO_PROXY: "own.test" };
  await start("HTTPS_PROXY=http://proxy.test:3128\nNO_PROXY=file.test", variables);
  expect(variables).toEqual({ HTTPS_PROXY: "http://proxy.test:3128", NO_PROXY: "own.test" });
});
