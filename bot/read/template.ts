import type { Knowledge } from "../knowledge/index.ts";
import type { LineIndex } from "./line-index.ts";
import type { Line, Section } from "./types.ts";

export interface TemplateParts {
  sections: Section[];
  headings: Set<Line>;
  /** The template's own instructions and unfilled hints. */
  boilerplate: Set<Line>;
}

const LONGEST_HEADING = 100;
const knownHeadings = new WeakMap<Knowledge, Map<string, string>>();

export function readTemplate(lines: readonly Line[], index: LineIndex, knowledge: Knowledge): TemplateParts {
  const patterns = [...knowledge.templates.values()].flatMap((template) => template.boilerplate);
  const boilerplate = new Set(index.find(patterns).map((found) => found.line));
  const known = headingsOf(knowledge);
  const sections: Section[] = [];
  const headings = new Set<Line>();
  for (const line of lines) {
    const heading = line.text.length <= LONGEST_HEADING ? known.get(headingKey(line.text)) : undefined;
    if (heading && line.fence === 0) {
      headings.add(line);
      sections.push({ heading, lines: [] });
    } else if (!boilerplate.has(line)) sections.at(-1)?.lines.push(line);
  }
  return { sections, headings, boilerplate };
}

function headingsOf(knowledge: Knowledge): Map<string, string> {
  let known = knownHeadings.get(knowledge);
  if (!known) {
    const headings = [...knowledge.templates.values()].flatMap((template) => template.headings);
    known = new Map(headings.map((heading) => [headingKey(heading), heading]));
    knownHeadings.set(knowledge, known);
  }
  return known;
}

function headingKey(text: string): string {
  return text.toLowerCase().replace(/\([^)]*\)|[ #*:?.]/g, "");
}
