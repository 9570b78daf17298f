import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../../bot/knowledge/index.ts";
import { hasOwnSubject } from "../../bot/knowledge/load/index.ts";
import { UserError } from "../errors.ts";

export type KnowledgeSettings = {
  PODMEDIC_KNOWLEDGE_DIR?: string;
  PODMEDIC_KNOWLEDGE_EXTRA_DIR?: string;
  PODMEDIC_DISTRIBUTION?: string;
};

/** The base, and the forum's overlay if there is one. */
export function configuredDirs(settings: KnowledgeSettings): [string, ...string[]] {
  const { PODMEDIC_KNOWLEDGE_DIR: base = BUNDLED_KNOWLEDGE_DIR, PODMEDIC_KNOWLEDGE_EXTRA_DIR: extra } = settings;
  return extra ? [base, extra] : [base];
}

/** A folder named on the command line is a whole base if it has a subject of its own. Any other is an overlay. */
export function dirsFor(dir: string | undefined, settings: KnowledgeSettings): string[] {
  const configured = configuredDirs(settings);
  if (dir === undefined) return configured;
  if (!existsSync(dir)) throw new UserError(`${dir}: no such folder`);
  if (!statSync(dir).isDirectory())
    throw new UserError(`${dir}: this is a file; name the folder that holds \`causes\``);
  const folderIndex = configured.findIndex((configuredDir) => resolve(configuredDir) === resolve(dir));
  if (folderIndex >= 0) return [...configured.slice(0, folderIndex), dir];
  const snapshot = takeSnapshot([dir]);
  const { files, unreadable } = snapshot;
  if (unreadable.length === 0 && !files.some((file) => file.folderIndex === 0))
    throw new UserError(`${dir}: there is no YAML file in this folder; a cause is causes/ID.yaml`);
  return hasOwnSubject(snapshot) ? [dir] : [configured[0], dir];
}

/** Where a new entry goes if no folder is named. */
export function chooseFolder(settings: KnowledgeSettings): string {
  const configured = settings.PODMEDIC_KNOWLEDGE_EXTRA_DIR ?? settings.PODMEDIC_KNOWLEDGE_DIR;
  if (configured) return configured;
  // Outside a checkout the bundled folder belongs to the package, and an upgrade would take the entry with it.
  if (resolve("knowledge") === BUNDLED_KNOWLEDGE_DIR) return "knowledge";
  throw new UserError("Say where the entry goes: add --dir DIR, or set PODMEDIC_KNOWLEDGE_EXTRA_DIR.", 2);
}
