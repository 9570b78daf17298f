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
  "bot/model/",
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

const IMPORT = /(?:\bfrom |\bimport[ (]\s*)"(\.[^"]+)"/g;

/** Each import of one source file by another, types and dynamic imports included. */
const allImports = ["bot", "workers", "cli", "practice-forum", "lab", "bench"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    [...readFileSync(join(ROOT, file), "utf8").matchAll(IMPORT)].map(([, path]) => [file, join(dirname(file), path)]),
  );

// The lab and the benchmarks stand outside the order of folders.
const imports = allImports.filter(([from]) => !/^(lab|bench)\//.test(from));

/** One circle for each import that leads back to a file on the way to it. */
function findCircles(pairs) {
  const circles = [];
  const finished = new Set();
  function visit(file, path) {
    if (finished.has(file)) return;
    if (path.includes(file)) {
      circles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
      return;
    }
    for (const [, to] of pairs.filter(([from]) => from === file)) visit(to, [...path, file]);
    finished.add(file);
  }
  for (const [file] of pairs) visit(file, []);
  return [...new Set(circles)];
}

test("a circle is found and named, and two ways to one file are not a circle", () => {
  const pairs = (...arrows) => arrows.map((arrow) => arrow.split(">"));
  expect(findCircles(pairs("a>b", "b>c", "c>d", "d>b"))).toEqual(["b -> c -> d -> b"]);
  expect(findCircles(pairs("a>b", "a>c", "b>d", "c>d"))).toEqual([]);
});

test("no two files import each other, directly or round a circle", () => {
  expect(findCircles(allImports)).toEqual([]);
});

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
