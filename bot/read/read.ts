import { repairMessages } from "../files/index.ts";
import { type Knowledge, listSignals, matchAny } from "../knowledge/index.ts";
import { indexLines } from "./line-index.ts";
import { oncePer } from "./once-per.ts";
import { readBlocks } from "./output/blocks.ts";
import { isCommandFailure, readTypedCommand } from "./output/commands.ts";
import { readEvents } from "./output/events.ts";
import { labelEvidence, recogniseLines } from "./output/evidence.ts";
import { createRoleFinder } from "./output/owners.ts";
import { isValidName } from "./output/shapes.ts";
import { readTables } from "./output/tables.ts";
import { createMentionFinder } from "./prose/mentions.ts";
import { detectLanguage, listSentences } from "./prose/sentences.ts";
import { readTemplate } from "./prose/template.ts";
import { readVersions } from "./prose/versions.ts";
import { findSecrets } from "./secrets.ts";
import { listClauses } from "./statement/clauses.ts";
import { readFollowUp } from "./statement/follow-up.ts";
import { withModelReading } from "./statement/model.ts";
import { readOpening } from "./statement/opening.ts";
import { countScreenshots, readImageLines, readLines } from "./text/markup.ts";
import type { Command, Line, LineIndex, ModelReading, Reading } from "./types.ts";
import { findDependantLines, passesWordTest } from "./word-test.ts";

export interface ReadOptions {
  /** `post`, or the name of an attachment. */
  origin?: string;
  /** The text was read from a screenshot. */
  fromImage?: boolean;
  /** The post goes on with a case, so its words are read as an answer and not as a report. */
  isFollowUp?: boolean;
  modelReading?: ModelReading | null;
}

/** Turns one text into facts. */
export function read(text: string, knowledge: Knowledge, options: ReadOptions = {}): Reading {
  const { origin = "post", fromImage = false, isFollowUp = false, modelReading } = options;
  const allLines = fromImage ? readImageLines(repairMessages(text, knownMessages(knowledge))) : readLines(text);
  const index = indexLines(allLines);
  const { sections, headings, boilerplate } = readTemplate(allLines, index, knowledge);
  const ignored = new Set(index.find(knowledge.subject.ignore).map((found) => found.line));
  const lines = allLines.filter((line) => !boilerplate.has(line) && !ignored.has(line) && !line.isComment);

  const values = captureValues(index, ignored, knowledge);
  const roles = createRoleFinder(knowledge.subject, values);
  const commands = findCommands(lines);
  const tables = readTables(lines, commands, roles);
  const allRows = tables.flatMap((table) => table.rows);
  const rows = new Map(allRows.map((row) => [row.line, row]));
  const findMentions = createMentionFinder(knowledge.subject, roles, allRows);
  const recognised = recogniseLines(index, knowledge);
  const lineFacts = { commands, rows, recognised, headings, roles, findMentions };
  const blocks = readBlocks(lines, lineFacts, knowledge);
  labelEvidence(blocks, lineFacts, knowledge);

  const prose = blocks.flatMap((block) => (block.kind === "prose" ? block.lines : []));
  const clauses = listClauses(listSentences(blocks, headings), knowledge);
  // A file is not its author's own words.
  const ownWords = origin === "post" ? clauses : [];
  const reading: Reading = {
    origin,
    fromImage,
    onTopic: passesWordTest(text, knowledge),
    namesDependant: findDependantLines(text, knowledge).length > 0,
    language: detectLanguage(prose.filter((line) => !headings.has(line))),
    sections,
    clauses,
    statement: isFollowUp ? readFollowUp(ownWords, knowledge) : readOpening(ownWords, lines, knowledge),
    blocks,
    blockOf: new Map(blocks.flatMap((block) => block.lines.map((line) => [line, block] as const))),
    tables,
    events: readEvents(blocks),
    versions: readVersions(lines, sections, index, knowledge),
    values,
    screenshots: countScreenshots(text),
    failedCommands: lines.filter((line) => isCommandFailure(line.text)),
    secrets: [...new Set(findSecrets(allLines.map((line) => line.text).join("\n"), knowledge))],
    index,
  };
  return modelReading ? withModelReading(reading, modelReading, isFollowUp) : reading;
}

/** The messages that signals look for, which a misread screenshot is compared with. */
const knownMessages = oncePer((knowledge: Knowledge): string[] => {
  const patterns = listSignals(knowledge).flatMap((signal) =>
    "line" in signal ? [...signal.line, ...(signal.with ?? [])] : [],
  );
  return patterns.flatMap(({ kind, source }) => (kind === "text" ? source : []));
});

function findCommands(lines: readonly Line[]): Map<Line, Command> {
  const commands = lines.map((line) => [line, readTypedCommand(line.text)] as const);
  return new Map(commands.filter((entry): entry is [Line, Command] => entry[1] !== null));
}

function captureValues(index: LineIndex, ignored: ReadonlySet<Line>, knowledge: Knowledge): Record<string, string> {
  const values: Record<string, string> = {};
  for (const { line: patterns, like } of knowledge.subject.values) {
    if (patterns.every(({ captures }) => captures.every((name) => name in values))) continue;
    for (const found of index.find(patterns)) {
      for (const [name, value] of Object.entries(found.values)) {
        if (!ignored.has(found.line) && isValidName(value) && (!like || matchAny(like, value))) values[name] ??= value;
      }
    }
  }
  return values;
}
