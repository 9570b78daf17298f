import { diagnose, showsFailure } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { type Block, isProgramLine, type Line, type Reading } from "../../read/index.ts";
import type { Case } from "../history/cases.ts";
import type { Context } from "./reader.ts";

/** The opener's first post; for anyone else, the first whose own pasted output shows a failure. */
export function findOpening(one: Case, { reader, knowledge }: Context): Post | undefined {
  if (one.isOpener || one.isMoved) return one.posts[0];
  return reader.fit(one.posts).find((post) => {
    const readings = reader.read(post);
    // One cause prints the same lines everywhere, so lines under the poster's own command are theirs.
    const isBorrowed = ({ text }: Line, { command }: Block): boolean =>
      reader.isBorrowed(text, post) && (!command || isCommandBorrowed(command.text));
    const isCommandBorrowed = (typed: string): boolean =>
      readings.some(({ blocks }) =>
        blocks.some(({ lines }) => lines.some(({ text }) => text.endsWith(typed) && reader.isBorrowed(text, post))),
      );
    const isOwn = (line: Line, block: Block): boolean =>
      isOutput(block) && !mayBeAdvice(line, block) && !isBorrowed(line, block);
    return holdsOutput(readings) && readings.some(({ onTopic }) => onTopic) && showsFailure(readings, knowledge, isOwn);
  });
}

export function holdsOutput(readings: readonly Reading[]): boolean {
  return readings.some(({ blocks }) => blocks.some(isOutput));
}

/** Whether pasted output shows a failure, whatever the words around it say. */
export function showsErrors(readings: readonly Reading[], knowledge: Knowledge): boolean {
  if (!holdsOutput(readings)) return false;
  if (showsFailure(readings, knowledge, (_, block) => isOutput(block))) return true;
  const { faults } = diagnose(readings, knowledge, { assumeFailing: true });
  return faults.some(({ proof }) => proof.hits.some(({ prose }) => !prose));
}

function isOutput(block: Block): boolean {
  return block.kind === "output";
}

/** One sentence that quotes a program's message may be a volunteer's hint, not their own output. */
function mayBeAdvice({ text, fence }: Line, { command, lines }: Block): boolean {
  return fence === 0 && !command && lines.length === 1 && /^[A-Z]\w* /.test(text) && !isProgramLine(text);
}
