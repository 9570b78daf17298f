import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, realpathSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import {
  type Export,
  ExportError,
  mergeExport,
  readExport,
  SIGNATURE,
  takeExport,
  writeExport,
} from "../../workers/index.ts";
import { explainFileError, UserError } from "../errors.ts";
import { readScope } from "../forum.ts";
import { count } from "../layout.ts";
import { type Runtime, requireOwnRecords, withRuntime } from "../runtime.ts";
import { readEnvironment } from "../settings/environment.ts";
import { parseSettings, type Settings, settingsSchema } from "../settings/index.ts";

const MAX_SIGNATURE_BYTES = 64;

export async function exportTo(file: string): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  await withRuntime(settings, async (runtime) => {
    await requireOwnRecords(runtime, settings);
    console.log(`Exported ${count(await saveExport(file, settings, runtime), "topic")} to ${file}.`);
  });
}

export async function importFrom(file: string): Promise<void> {
  const settings = parseSettings(settingsSchema, readEnvironment());
  await withRuntime(settings, async (runtime) => {
    await requireOwnRecords(runtime, settings);
    const { at, topics, changed } = await loadExport(file, settings, runtime);
    const made = new Date(at).toISOString();
    console.log(`Imported ${changed} of ${count(topics, "topic")} from the export of ${made}.`);
    if (changed < topics) console.log("Redis had the others already, or they have expired.");
  });
}

/** Writes beside `file` and then renames, so that `file` is always a whole export. Returns the number of topics. */
export function saveExport(file: string, settings: Settings, runtime: Runtime): Promise<number> {
  return withFile(file, async () => {
    if (file === "-") throw new ExportError("name a file; an export does not go to standard output");
    if (!existsSync(dirname(file))) throw new ExportError("its folder does not exist");
    const target = existsSync(file) ? realpathSync(file) : file;
    if (existsSync(target)) await requireReplaceable(target, settings, runtime);

    const draft = `${target}.${randomUUID()}.tmp`;
    try {
      const lines = writeExport(await takeExport(runtime.settings.profile.url, runtime));
      const output = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
      await pipeline(lines, output, { signal: runtime.stop.signal });
      const topics = await countTopics(draft, settings);
      await rename(draft, target);
      return topics;
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** Reads the file twice: to its end before anything is written, and then to merge it. */
export function loadExport(
  file: string,
  settings: Settings,
  runtime: Runtime,
): Promise<{ at: number; topics: number; changed: number }> {
  return withFile(file, async () => {
    const topics = await countTopics(file, settings);
    return withExport(file, settings, async (found) => {
      const changed = await mergeExport(found, runtime.settings.profile.url, runtime, runtime.stop.signal);
      return { at: found.header.at, topics, changed };
    });
  });
}

/** Records only ever expire. So if Redis lacks one that the earlier export has, that file may be the only copy. */
async function requireReplaceable(file: string, settings: Settings, { store }: Runtime): Promise<void> {
  const stats = statSync(file);
  if (stats.isFile() && stats.size === 0) return;
  await withExport(file, settings, async ({ entries }) => {
    for await (const entry of entries) {
      if (entry.kind === "topic" && entry.expiresAt > Date.now() && !(await store.isKnown(entry.topicId)))
        throw new ExportError("this earlier export has topics that Redis lacks, until you import it");
    }
  }).catch((error: unknown) => {
    throw error instanceof ExportError
      ? new ExportError(`${error.message}. It stays as it is: use another name`)
      : error;
  });
}

/** Throws unless the whole file is sound. */
function countTopics(file: string, settings: Settings): Promise<number> {
  return withExport(file, settings, async ({ entries }) => {
    let topics = 0;
    for await (const { kind } of entries) if (kind === "topic") topics++;
    return topics;
  });
}

async function withExport<T>(file: string, settings: Settings, use: (found: Export) => Promise<T>): Promise<T> {
  if (!statSync(file).isFile()) throw new ExportError("this is a folder or a pipe, not a file");
  // Any other file might be one huge line.
  const start = await text(createReadStream(file, { end: MAX_SIGNATURE_BYTES }));
  if (!start.trimStart().startsWith(SIGNATURE)) throw new ExportError("this is not what `podmedic export` writes");

  const input = createReadStream(file);
  try {
    const found = await readExport(createInterface({ input, crlfDelay: Infinity }));
    const { forum } = found.header;
    if (forum !== readScope(settings).profile.url && forum !== settings.PODMEDIC_MOVED_FROM)
      throw new ExportError(`this export is of another forum. If yours has moved, set PODMEDIC_MOVED_FROM=${forum}`);
    return await use(found);
  } finally {
    input.destroy();
  }
}

async function withFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ExportError) throw new UserError(`${file}: ${error.message}`);
    if (error instanceof Error && error.name === "ReplyError") throw new UserError(`Redis refused: ${error.message}`);
    throw error instanceof Error && "syscall" in error ? explainFileError(file, error) : error;
  }
}
