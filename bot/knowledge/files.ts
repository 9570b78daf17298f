import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export interface KnowledgeFile {
  /** The path on disk, for messages. */
  file: string;
  /** The first part of its path in the folder, without extension: `causes`, `signals`. */
  section: string;
  /** Its own name, without extension. */
  name: string;
  text: string;
}

const YAML_EXTENSION = /\.ya?ml$/i;

/** The YAML files of a folder and of its direct subfolders, in name order. */
export function readKnowledgeFiles(dir: string, section?: string): KnowledgeFile[] {
  return (
    readdirSync(dir)
      // Editors' backups and a ConfigMap's `..data` folders start with a dot.
      .filter((entry) => !entry.startsWith("."))
      .sort()
      .flatMap((entry) => {
        const file = join(dir, entry);
        if (YAML_EXTENSION.test(entry)) {
          const name = entry.replace(YAML_EXTENSION, "");
          const text = readFileSync(file, "utf8")
            .replace(/^\uFEFF/, "")
            .replaceAll("\r\n", "\n");
          return [{ file, section: section ?? name, name, text }];
        }
        const isFolder = section === undefined && statSync(file, { throwIfNoEntry: false })?.isDirectory();
        return isFolder ? readKnowledgeFiles(file, entry) : [];
      })
  );
}
