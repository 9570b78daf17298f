import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dump } from "js-yaml";
import { type Knowledge, listSignals } from "../bot/knowledge/index.ts";

/** The text of every pattern by which a signal looks for a line or a phrase. */
export function listPatterns(knowledge: Knowledge): string[] {
  return listSignals(knowledge)
    .flatMap((signal) =>
      "line" in signal ? signal.line : "says" in signal ? signal.says : "reports" in signal ? signal.reports : [],
    )
    .map(({ source }) => source);
}

export function toRegExp(pattern: string): RegExp {
  const pieces = pattern.replace(/^\^|\$$/g, "").split(/\*|\{[a-z_]+\}/);
  const body = pieces.filter(Boolean).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(body.join(".*"), "i");
}

/**
 * Writes `copies` times as many causes and patterns again. Each new pattern is a real one with one word changed,
 * so that it resembles real lines as closely as a new cause's would.
 */
export async function writeMoreCauses(folder: string, knowledge: Knowledge, copies: number): Promise<void> {
  const patterns = listPatterns(knowledge);
  const { size } = knowledge.causes;
  const text = { en: "Made up", zh: "虚构" };
  await mkdir(join(folder, "causes"));
  for (let copy = 0; copy < copies; copy++) {
    for (let index = 0; index < size; index++) {
      const lines = patterns.filter((_, at) => at % size === index).map((pattern) => changeWord(pattern, copy));
      const signals = { strong: { line: lines.slice(0, 1) }, weak: { line: lines.slice(1) } };
      const cause = {
        title: text,
        why: text,
        signals,
        confirmed: ["strong"],
        likely: ["weak"],
        fix: [text],
        check: text,
      };
      await writeFile(join(folder, "causes", `made-up-${copy}-${index}.yaml`), dump(cause, { noRefs: true }));
    }
  }
}

function changeWord(pattern: string, copy: number): string {
  const words = [...pattern.matchAll(/(?<![{\w])\p{L}+(?![\w}])/gu)];
  const at = words[copy % words.length]?.index ?? Number(pattern.startsWith("^"));
  return `${pattern.slice(0, at)}other${copy}${pattern.slice(at)}`;
}
