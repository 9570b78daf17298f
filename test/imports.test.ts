import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/shell.ts";

const ORDER = [
  "practice-forum/",
  "bot/forum/",
  "bot/files/",
  "bot/knowledge/",
  "bot/read/",
  "bot/diagnose/",
  "bot/reply/",
  "bot/analyze/",
  "bot/inspect/",
  "bot/store/",
  "bot/converse/",
  "bot/intake/",
  "bot/monitor/",
  "bot/workbench/",
  "bot/console/",
  "bot/web/",
  "workers/",
  "cli/",
];
const placeOf = (file) => ORDER.findIndex((folder) => file.startsWith(folder));

const imports = ["bot", "workers", "cli", "practice-forum"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    [...readFileSync(join(ROOT, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => [
      file,
      join(dirname(file), path),
    ]),
  );

test("a folder imports only from those before it", () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.flat().filter((file) => placeOf(file) < 0)).toEqual([]);
  expect(imports.filter(([from, to]) => placeOf(to) > placeOf(from))).toEqual([]);
});

test("a folder is entered through a front file", () => {
  expect(imports.filter(([from, to]) => placeOf(to) !== placeOf(from) && !to.endsWith("/index.ts"))).toEqual([]);
});

test("the practice forum and the bot meet only in the demo", () => {
  const crossing = imports.filter(
    ([from, to]) => from.startsWith("practice-forum/") !== to.startsWith("practice-forum/"),
  );
  expect(crossing).toEqual([["cli/commands/demo.ts", "practice-forum/index.ts"]]);
});
