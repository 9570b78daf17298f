import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compilePattern, matchPattern } from "../../bot/knowledge/format/pattern.ts";
import { BUNDLED_KNOWLEDGE_DIR, escapeRegExp } from "../../bot/knowledge/index.ts";
import { makeJsonSchemas } from "../../bot/knowledge/load/index.ts";
import { parseYaml } from "../../bot/knowledge/load/yaml.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { runToEnd } from "../support/served.ts";

const readPage = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

function listKeys(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(listKeys)];
}

describe("the format's reference", () => {
  const [page, chinese] = ["language.md", "language.zh-CN.md"].map(readPage);

  it.each([
    ["English", page],
    ["Chinese", chinese],
  ])("names every key of every file, in %s", (_, page) => {
    const keys = new Set([...makeJsonSchemas().values()].flatMap(listKeys));
    expect([...keys].filter((key) => !new RegExp(`\`${key}[\`:]`).test(page))).toEqual([]);
  });

  it("shows patterns that match as it says", () => {
    const rows = [...page.matchAll(/^\| `([^`]+)` +\| `([^`]+)` +\| `([^`]+)` +\|$/gm)];
    const results = rows.map(([, source, ...lines]) =>
      lines.map((line) => matchPattern(compilePattern(source), line) !== null),
    );
    expect(results).toEqual(Array(6).fill([true, false]));
  });
});

describe("the core", () => {
  /** The keys in the first column of a page's tables. */
  const listCore = (name) =>
    readPage(name)
      .match(/^\| `.*? \|/gm)
      .flatMap((cell) => cell.match(/\w+/g));
  const readFolder = (name) =>
    readdirSync(join(BUNDLED_KNOWLEDGE_DIR, name)).map(
      (file) => parseYaml(readFileSync(join(BUNDLED_KNOWLEDGE_DIR, name, file), "utf8")).value,
    );
  const causes = readFolder("causes");
  const stepsOf = ({ fix, check }) => [fix, check].flat();

  it("is the same in both languages", () => {
    expect(listCore("adding-a-cause.zh-CN.md")).toEqual(listCore("adding-a-cause.md"));
  });

  it("is all that most bundled causes use", () => {
    const core = listCore("adding-a-cause.md");
    const keysOf = (cause) => [cause, ...Object.values(cause.signals), ...stepsOf(cause)].flatMap(Object.keys);
    const plain = causes.filter((cause) => keysOf(cause).every((key) => core.includes(key)));
    expect(plain.length).toBeGreaterThan(causes.length / 2);
  });

  it("has every bundled step say what it does", () => {
    const steps = [...causes.flatMap(stepsOf), ...readFolder("steps").flatMap(Object.values).flat()];
    expect(steps.filter((step) => !step.does && !step.use)).toEqual([]);
  });
});

it("the walk-through prints what it shows, step by step", async () => {
  const cwd = await folderWith({});
  let commands = 0;
  for (const [, kind, file, body] of readPage("adding-a-cause.md").matchAll(/^```(\w+) ?(\S*)\n([\s\S]*?)^```$/gm)) {
    if (kind !== "console") {
      writeFiles(cwd, { [file]: body });
      continue;
    }
    const [command, ...shown] = body.trimEnd().split("\n");
    const { code, stdout } = await runToEnd(command.split(" ").slice(2), {}, cwd);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      new RegExp(
        shown
          .join("\n")
          .split(/\s*\.\.\.\s*/)
          .map(escapeRegExp)
          .join("[\\s\\S]*"),
      ),
    );
    commands++;
  }
  expect(commands).toBe(5);
});

it("the Chinese walk-through has the same commands and files", () => {
  const [english, chinese] = ["adding-a-cause.md", "adding-a-cause.zh-CN.md"].map((name) =>
    readPage(name).match(/^```\w[\s\S]*?^```$/gm),
  );
  expect(chinese).toEqual(english);
});
