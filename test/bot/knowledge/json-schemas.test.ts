import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { makeJsonSchemas, schemaLine } from "../../../bot/knowledge/load/index.ts";
import { parseYaml } from "../../../bot/knowledge/load/yaml.ts";
import { cause } from "../../support/causes.ts";

const schemas = makeJsonSchemas();
const ajv = new Ajv({ validateFormats: false });
const accepts = (section, value) => ajv.validate(schemas.get(section), value);
const { files } = takeSnapshot([BUNDLED_KNOWLEDGE_DIR]);

describe("the JSON Schemas", () => {
  it.each([...schemas.keys()])("are up to date for %s (if not, run `npm run schemas`)", (section) => {
    const stored = readFileSync(join(BUNDLED_KNOWLEDGE_DIR, "schemas", `${section}.json`), "utf8");
    expect(JSON.parse(stored)).toEqual(schemas.get(section));
  });

  it("are named on the first line of every bundled file", () => {
    const depth = (file) => relative(BUNDLED_KNOWLEDGE_DIR, file).split(sep).length - 1;
    expect(files.map(({ file, bytes }) => `${file} ${String(bytes).split("\n")[0]}`)).toEqual(
      files.map(({ file, section }) => `${file} ${schemaLine(section, depth(file))}`),
    );
  });

  it("accept every bundled file", () => {
    const refused = files.filter(({ section, bytes }) => !accepts(section, parseYaml(String(bytes)).value));
    expect(refused.map(({ file }) => file)).toEqual([]);
  });

  it("accept an entry that is switched off, or on", () => {
    expect(accepts("causes", { disabled: true })).toBe(true);
    expect(accepts("causes", cause({ disabled: false }))).toBe(true);
    expect(accepts("steps", { ready: { disabled: true } })).toBe(true);
  });

  it("refuse an unknown key, a missing one and a malformed condition", () => {
    expect(accepts("causes", cause({ confirmd: "a" }))).toBe(false);
    expect(accepts("causes", cause({ title: undefined }))).toBe(false);
    expect(accepts("causes", cause({ confirmed: "a or b" }))).toBe(false);
    expect(accepts("signals", { a: { line: "x", off: "server" } })).toBe(false);
  });
});
