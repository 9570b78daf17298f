// An export is JSON Lines: a header, an entry on each line, and last the SHA-256 of the lines before it.
import { createHash } from "node:crypto";
import { z } from "zod";
import { RECORD_VERSION } from "../../bot/store/index.ts";
import { type Entry, entrySchema } from "../store/entries.ts";

/** Raise it when an earlier release would misread an export. */
const VERSION = 1;

/** How every export starts, whatever its version. */
export const SIGNATURE = '{"podmedic":"export"';

const versionsSchema = z.object({ version: z.int().positive(), recordVersion: z.int().positive() });

const headerSchema = z.object({
  forum: z.string(),
  at: z.int(),
  /** How far the sweep had come. */
  sweep: z.object({ cursor: z.int(), at: z.number() }).nullable(),
  /** The topics whose jobs had not ended. */
  queued: z.array(z.int().positive()),
  /** How often each cause was given and marked wrong, also in records that have expired. */
  counts: z.record(z.string(), z.object({ given: z.int(), wrong: z.int() })),
});

const lineSchema = z.discriminatedUnion("kind", [
  entrySchema,
  z.object({ kind: z.literal("end"), sha256: z.string() }),
]);

export type Header = z.infer<typeof headerSchema>;

/** `entries` can be read once, and throws where the file turns out to be damaged. */
export type Export = { header: Header; entries: AsyncIterable<Entry> };

/** The message says what is wrong with the file. */
export class ExportError extends Error {}

export async function* writeExport({ header, entries }: Export): AsyncGenerator<string> {
  const hash = createHash("sha256");
  function toLine(value: object): string {
    const line = JSON.stringify(value);
    hash.update(line);
    return `${line}\n`;
  }
  yield toLine({ podmedic: "export", version: VERSION, recordVersion: RECORD_VERSION, ...header });
  for await (const entry of entries) yield toLine(entry);
  yield `${JSON.stringify({ kind: "end", sha256: hash.digest("hex") })}\n`;
}

/** Lines are trimmed, so that a byte order mark or Windows's line ends do not count as damage. */
export async function readExport(source: AsyncIterable<string>): Promise<Export> {
  const lines = source[Symbol.asyncIterator]();
  const hash = createHash("sha256");
  let lineNumber = 0;

  async function readLine(): Promise<string | null> {
    const { done, value } = await lines.next();
    lineNumber++;
    return done ? null : value.trim() || readLine();
  }

  function parseLine<T>(schema: z.ZodType<T>, line: string | null): T {
    if (line === null) throw new ExportError("this export is cut short");
    try {
      return schema.parse(JSON.parse(line));
    } catch {
      throw new ExportError(`this export is damaged at line ${lineNumber}`);
    }
  }

  async function* readEntries(): AsyncGenerator<Entry> {
    for (;;) {
      const line = await readLine();
      const parsed = parseLine(lineSchema, line);
      if (parsed.kind === "end") {
        if (parsed.sha256 === hash.digest("hex") && (await readLine()) === null) return;
        throw new ExportError("this export was changed after it was made");
      }
      hash.update(line ?? "");
      yield parsed;
    }
  }

  const first = await readLine();
  const { version, recordVersion } = parseLine(versionsSchema, first);
  if (version > VERSION || recordVersion > RECORD_VERSION) throw new ExportError("this export needs a later podmedic");
  hash.update(first ?? "");
  return { header: parseLine(headerSchema, first), entries: readEntries() };
}
