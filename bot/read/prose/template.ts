import type { Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../once-per.ts";
import type { Line, LineIndex, Section } from "../types.ts";

export interface TemplateParts {
  sections: Section[];
  headings: Set<Line>;
  /** The template's own instructions and unfilled hints. */
  boilerplate: Set<Line>;
}

const MAX_HEADING_LENGTH = 100;

const headingsOf = oncePer((knowledge: Knowledge) => {
  const headings = [...knowledge.templates.values()].flatMap((template) => template.headings);
  return new Map(headings.map((heading) => [headingKey(heading), heading]));
});

export function readTemplate(lines: readonly Line[], index: LineIndex, knowledge: Knowledge): TemplateParts {
  const patterns = [...knowledge.templates.values()].flatMap((template) => template.boilerplate);
  const boilerplate = new Set(index.find(patterns).map((found) => found.line));
  const known = headingsOf(knowledge);
  const sections: Section[] = [];
  const headings = new Set<Line>();
  for (const line of lines) {
    const heading = line.text.length <= MAX_HEADING_LENGTH ? known.get(headingKey(line.text)) : undefined;
    if (heading && line.fence === 0) {
      headings.add(line);
      sections.push({ heading, line, lines: [] });
    } else if (!boilerplate.has(line)) sections.at(-1)?.lines.push(line);
  }
  return { sections, headings, boilerplate };
}

function headingKey(text: string): string {
  return text.toLowerCase().replace(/\([^)]*\)|[ #*:?.]/g, "");
}
