import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { Command } from "commander";
import { expect, test } from "vitest";
import { analyze } from "../bot/analyze/index.ts";
import { createMetrics } from "../bot/monitor/index.ts";
import { registerCommands } from "../cli/commands/index.ts";
import { localSchema, parseSettings, settingsSchema } from "../cli/settings/index.ts";
import { knowledge } from "./support/knowledge.ts";

const at = (path) => new URL(`../${path}`, import.meta.url);
const text = (path) => readFileSync(at(path), "utf8");
const PAGES = [".", "docs", "bench", "lab"].flatMap((folder) =>
  readdirSync(at(folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`),
);
const NAMES = Object.keys(settingsSchema.shape).toSorted();
// The port has no default in the schema, because a worker listens only when one is set.
const DEFAULTS = { ...localSchema.parse({}), PORT: 8787 };

function expectDefaults(stated) {
  const given = Object.fromEntries(stated.filter(([, value]) => value));
  expect(localSchema.parse(given)).toEqual(DEFAULTS);
  return Object.keys(given).toSorted();
}

test("the settings page has every setting, with its default", () => {
  const rows = [...text("docs/settings.md").matchAll(/^\| `(\w+)` +\| (?:`(.+?)`)? *\|/gm)].map(([, name, value]) => [
    name,
    value,
  ]);
  expect(rows.map(([name]) => name).toSorted()).toEqual(NAMES);
  expect(expectDefaults(rows)).toEqual(Object.keys(DEFAULTS).toSorted());
});

test(".env.example has every setting, and once the forum is filled in starts a dry run", () => {
  const lines = [...text(".env.example").matchAll(/^(#?)([A-Z_]+)=(.*)$/gm)];
  expect(lines.map(([, , name]) => name).toSorted()).toEqual(NAMES);
  expectDefaults(lines.filter(([, commented]) => commented).map(([, , name, value]) => [name, value]));
  const set = Object.fromEntries(Object.entries(parseEnv(text(".env.example"))).filter(([, value]) => value));
  const filled = {
    ...set,
    DISCOURSE_URL: "https://forum.example.org",
    DISCOURSE_API_KEY: "key",
    DISCOURSE_API_USERNAME: "podmedic",
  };
  expect(parseSettings(settingsSchema, filled).PODMEDIC_MODE).toBe("dry-run");
});

test.each(["README.md", "README.zh-CN.md"])("the reply in %s is the one that its post gets", (page) => {
  const [, post, quoted] = /```text\n([^`]+)```\n[^>]+((?:>.*\n)+)/.exec(text(page));
  const squeeze = (markdown) => markdown.replace(/\s+/g, " ").trim();
  expect(squeeze(quoted.replace(/^> ?/gm, ""))).toBe(squeeze(analyze(post, knowledge).reply));
});

test("the commands page has every command with its flags, and no others", () => {
  const program = new Command();
  registerCommands(program);
  const listCommands = (parent, path) =>
    parent.commands.flatMap((command) =>
      command.commands.length > 0
        ? listCommands(command, [...path, command.name()])
        : [[[...path, command.name()].join(" "), new Set(command.options.map((option) => option.long))]],
    );

  const documented = new Map();
  for (const [, usage, name] of text("docs/commands.md")
    .split("## Inspect a cluster")[0]
    .matchAll(/^\| (`([a-z]+(?: [a-z]+)?).*?) \|/gm)) {
    documented.set(name, new Set([...(documented.get(name) ?? []), ...(usage.match(/--[a-z-]+/g) ?? [])]));
  }
  expect(documented).toEqual(new Map(listCommands(program, [])));
});

test("the commands page has every field of analyze --json", () => {
  const analysis = analyze("redis-ha-server-0   0/2   Pending   0   31m", knowledge);
  const fields = [analysis, analysis.pods[0], analysis.findings[0], analysis.requests[0]].flatMap(Object.keys);
  const [, section] = text("docs/commands.md").split("## `analyze --json`");
  expect(fields.filter((field) => !section.includes(`\`${field}\``))).toEqual([]);
});

test("the operating page has every metric, and no others", async () => {
  const scrape = await createMetrics(async () => ({ jobs: {}, lastSweepAt: null, outcomes: [] })).render(knowledge, []);
  const served = [...scrape.matchAll(/^# TYPE podmedic_(\w+)/gm)].map(([, name]) => name);
  const [section] = text("docs/operating.md").split("## Metrics and alerts")[1].split("\n## ");
  const documented = [...section.matchAll(/^\| `(\w+)` +\|/gm)].map(([, name]) => name);
  expect(documented.toSorted()).toEqual(served.toSorted());
});

test("the paths on the architecture page exist", () => {
  const paths = [...text("docs/architecture.md").matchAll(/`([\w.-]+\/[\w./-]*)`/g)].map(([, path]) => path);
  expect(paths).toContain("bot/diagnose/");
  expect(paths.filter((path) => !existsSync(at(path)))).toEqual([]);
});

const withoutCodeBlocks = (markdown) => markdown.replace(/```[\s\S]*?```/g, "");

/** The anchors that GitHub gives a page's headings. */
function listAnchors(url) {
  return [...withoutCodeBlocks(readFileSync(url, "utf8")).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("the links in %s lead to files and headings", (page) => {
  const prose = withoutCodeBlocks(text(page)).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const isBroken = (link) => {
    const url = new URL(link, at(page));
    const anchor = decodeURIComponent(url.hash.slice(1));
    return !existsSync(url) || (anchor !== "" && !listAnchors(url).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});
