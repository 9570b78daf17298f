import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { id as idSchema, loadKnowledge, SCHEMA_FOLDER } from "../../../bot/knowledge/load/index.ts";
import { draftCause } from "../../../bot/workbench/index.ts";
import { UserError, withFileErrors } from "../../errors.ts";
import { configuredDirs, type KnowledgeSettings } from "../../knowledge/dirs.ts";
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

function chooseFolder(settings: KnowledgeSettings): string {
  const configured = settings.PODMEDIC_KNOWLEDGE_EXTRA_DIR ?? settings.PODMEDIC_KNOWLEDGE_DIR;
  if (configured) return configured;
  // Outside a checkout the bundled folder belongs to the package, and an upgrade would take the entry with it.
  if (resolve("knowledge") === BUNDLED_KNOWLEDGE_DIR) return "knowledge";
  throw new UserError("Say where the entry goes: add --dir DIR, or set PODMEDIC_KNOWLEDGE_EXTRA_DIR.", 2);
}
