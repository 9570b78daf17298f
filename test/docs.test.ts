import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { expect, test } from "vitest";
import { analyze } from "../bot/analyze/index.ts";
import { localSchema, parseSettings, settingsSchema } from "../cli/settings/index.ts";
import { knowledge } from "./support/knowledge.ts";

const at = (path) => new URL(`../${path}`, import.meta.url);
const text = (path) => readFileSync(at(path), "utf8");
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

test.each([
  "README.md",
  "README.zh-CN.md",
  ...readdirSync(at("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
])("the links in %s lead to files", (page) => {
  const prose = text(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(new URL(target, at(page))))).toEqual([]);
});
