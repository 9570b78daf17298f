import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeText } from "../../files/index.ts";
import type { Problem } from "../check/problems.ts";

export interface KnowledgeFile {
  /** The path on disk, for messages. */
  file: string;
  /** The first part of its path in the folder, without extension: `causes`, `signals`. */
  section: string;
  /** Its own name, without extension. */
  name: string;
  /** 0 is the base, and each higher folderIndex is laid over it. -1 is the bundled files that every base gets. */
  folderIndex: number;
  bytes: Uint8Array;
}

export type DecodedFile = KnowledgeFile & { text: string };

/** Everything on disk that a knowledge base is made from, at one moment. */
export interface Snapshot {
  dirs: readonly string[];
  files: KnowledgeFile[];
  unreadable: Problem[];
  /** A hash of the files' names and bytes. */
  digest: string;
}

export const BUNDLED_KNOWLEDGE_DIR = fileURLToPath(import.meta.resolve("#knowledge"));

const NOT_TEXT = "this is a binary file, not text; save it again as UTF-8";
const YAML_EXTENSION = /\.ya?ml$/i;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder; check the path, and where any link in it leads",
  ENOTDIR: "this is a file; name the folder that holds `causes`",
  EACCES: "permission denied; let the bot's user read it",
};

export function takeSnapshot(dirs: readonly string[]): Snapshot {
  const files: KnowledgeFile[] = [];
  const unreadable: Problem[] = [];

  function tryReading(path: string, read: () => void): void {
    try {
      read();
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      unreadable.push({ severity: "error", file: path, line: null, path: [], message: REASONS[code] ?? message });
    }
  }

  function readFolder(dir: string, folderIndex: number, section?: string): void {
    // Editors' swap files and a ConfigMap's `..data` folders start with a dot.
    for (const entry of readdirSync(dir).sort()) {
      if (entry.startsWith(".")) continue;
      const file = join(dir, entry);
      const name = entry.replace(YAML_EXTENSION, "");
      tryReading(file, () => {
        if (name !== entry)
          files.push({ file, section: section ?? name, name, folderIndex, bytes: readFileSync(file) });
        else if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
          readFolder(file, folderIndex, section ?? entry);
      });
    }
  }

  // The program cannot speak or listen without the bundled phrases and words, so any other base is laid over them.
  if (resolve(dirs[0] ?? "") !== BUNDLED_KNOWLEDGE_DIR)
    for (const section of ["phrases", "words"]) readFolder(join(BUNDLED_KNOWLEDGE_DIR, section), -1, section);
  for (const [folderIndex, dir] of dirs.entries()) tryReading(dir, () => readFolder(dir, folderIndex));
  return { dirs, files, unreadable, digest: hash(files, ({ bytes }) => bytes, unreadable) };
}

/** Not part of `takeSnapshot`, which `serve` calls every second only to compare digests. */
export function decodeFiles(
  { files, unreadable }: Snapshot,
  problems: Problem[],
): { files: DecodedFile[]; revision: string } {
  const decoded = files.flatMap((source) => {
    const text = decodeYaml(source.bytes)?.replace(/\r\n?/g, "\n");
    if (text !== undefined) return { ...source, text };
    problems.push({ severity: "error", file: source.file, line: null, path: [], message: NOT_TEXT });
    return [];
  });
  // Layer -1 repeats some files of a copy of the bundled folder. Without them, the copy has the original's revision.
  const isCopied = ({ folderIndex, text }: DecodedFile): boolean =>
    folderIndex < 0 && decoded.some((other) => other.folderIndex === 0 && other.text === text);
  const own = decoded.filter((file) => !isCopied(file));
  return { files: decoded, revision: hash(own, ({ text }) => text, unreadable).slice(0, 8) };
}

/** Nearly every file is plain UTF-8, and detecting that in all of them would add half a second to each start. */
function decodeYaml(bytes: Uint8Array): string | null {
  const isPlain = isUtf8(bytes) && !bytes.includes(0);
  return isPlain ? new TextDecoder().decode(bytes) : decodeText(bytes);
}

function hash<File extends KnowledgeFile>(
  files: readonly File[],
  contentOf: (file: File) => string | Uint8Array,
  unreadable: readonly Problem[],
): string {
  const digest = createHash("sha256");
  for (const file of files)
    digest.update(`${file.folderIndex}/${file.section}/${file.name}\0`).update(contentOf(file)).update("\0");
  for (const { file, message } of unreadable) digest.update(`${file}\0${message}\0`);
  return digest.digest("hex");
}
