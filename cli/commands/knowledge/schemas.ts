import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeJsonSchemas, SCHEMA_FOLDER } from "../../../bot/knowledge/load/index.ts";
import { withFileErrors } from "../../errors.ts";

/** Returns the folder that it wrote to. */
export function writeSchemas(dir: string): string {
  const folder = join(dir, SCHEMA_FOLDER);
  withFileErrors(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const [section, schema] of makeJsonSchemas())
      writeFileSync(join(folder, `${section}.json`), `${JSON.stringify(schema, null, 2)}\n`);
  });
  return folder;
}
