import { z } from "zod";
import { id } from "../format/fields.ts";
import { sections } from "../format/knowledge.ts";
import { ALWAYS_ON } from "./entries.ts";
import { SCHEMAS } from "./load.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The subfolder of a knowledge folder that holds them, as `SECTION.json`. */
export const SCHEMA_FOLDER = "schemas";

const DISABLED = { type: "boolean", description: "Switches the entry off" } as const;
const SWITCHED_OFF: JsonSchema = {
  type: "object",
  properties: { disabled: { ...DISABLED, const: true } },
  required: ["disabled"],
};

/** The JSON Schema of each section, which editors use to check and complete its files. */
export function makeJsonSchemas(): Map<string, JsonSchema> {
  return new Map(
    Object.entries(SCHEMAS).map(([section, schema]) => {
      const { $schema, ...plain } = toJson(schema);
      const whole = ALWAYS_ON.includes(section) ? [plain] : [...listBranches(plain), SWITCHED_OFF];
      const entry = { anyOf: [...whole, ...describeExtension(plain)] };
      const file: JsonSchema = Object.hasOwn(sections, section)
        ? { type: "object", propertyNames: { pattern: toJson(id).pattern }, additionalProperties: entry }
        : entry;
      return [section, { $schema, title: `podmedic ${section}`, ...file }];
    }),
  );
}

/** The first line of a file that stands `depth` folders below its knowledge folder. */
export function schemaLine(section: string, depth: number): string {
  return `# yaml-language-server: $schema=${"../".repeat(depth) || "./"}${SCHEMA_FOLDER}/${section}.json`;
}

function toJson(schema: z.ZodType): JsonSchema {
  // Draft 7 is the one that every YAML editor knows.
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}

/** An entry with `extends: true`. Its fields are checked by `knowledge check`, once they have been merged. */
function describeExtension({ type }: JsonSchema): JsonSchema[] {
  const key = { type: "boolean", const: true, description: "Changes only these fields of the base's entry" } as const;
  return type === "array" ? [] : [{ type: "object", properties: { extends: key }, required: ["extends"] }];
}

function listBranches(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? [schema]).map((branch) =>
    branch.properties ? { ...branch, properties: { ...branch.properties, disabled: DISABLED } } : branch,
  );
}
