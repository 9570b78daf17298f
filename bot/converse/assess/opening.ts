import { showsFailure } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { type Block, isProgramLine, type Line } from "../../read/index.ts";
import type { Case } from "../history/cases.ts";
import { holdsOutput, isOutput } from "./output.ts";
import type { TopicContext } from "./reader.ts";

/** The opener's first post; for anyone else, the first whose own pasted output shows a failure. */
export function findOpening(supportCase: Case, { reader, knowledge }: TopicContext): Post | undefined {
  if (supportCase.isOpener || supportCase.isMoved) return supportCase.posts[0];
  return reader.fit(supportCase.posts).find((post) => {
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

/** One sentence that quotes a program's message may be a volunteer's hint, not their own output. */
function mayBeAdvice({ text, fence }: Line, { command, lines }: Block): boolean {
  return fence === 0 && !command && lines.length === 1 && /^[A-Z]\w* /.test(text) && !isProgramLine(text);
}
