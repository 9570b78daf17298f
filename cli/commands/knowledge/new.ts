import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { takeSnapshot } from "../../../bot/knowledge/index.ts";
import { id as idSchema, loadKnowledge, SCHEMA_FOLDER } from "../../../bot/knowledge/load/index.ts";
import { draftCause } from "../../../bot/workbench/index.ts";
import { UserError, withFileErrors } from "../../errors.ts";
import { chooseFolder, configuredDirs } from "../../knowledge/dirs.ts";
import { readPosts } from "../../posts/index.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { writeSchemas } from "./schemas.ts";

export async function startEntry(id: string, options: { from?: string; dir?: string }): Promise<void> {
  if (!idSchema.safeParse(id).success)
    throw new UserError(`"${id}" cannot be an id: use lower-case letters, digits and hyphens, as in disk-full`, 2);
  const settings = readEnvironment();
  const dir = options.dir ?? chooseFolder(settings);
  const [base, ...extra] = configuredDirs(settings);
  const taken = takeSnapshot([dir, base, ...extra]).files.find(
    ({ section, name }) => section === "causes" && name === id,
  );
  if (taken) throw new UserError(`${taken.file} has this id. Choose another, or copy that file to change it.`);

  const [post] = await readPosts(options.from === undefined ? [] : [options.from]);
  // The base alone, since another entry of the forum's own may be half written.
  const draft = draftCause(post?.text ?? null, loadKnowledge([base]));
  const file = join(dir, "causes", `${id}.yaml`);
  withFileErrors(file, () => {
    mkdirSync(join(dir, "causes"), { recursive: true });
    writeFileSync(file, draft, { flag: "wx" });
  });
  if (!existsSync(join(dir, SCHEMA_FOLDER))) writeSchemas(dir);
  console.log(`Wrote ${file}\nFill in each line marked TODO, and run: podmedic knowledge check ${dir}`);
}
