import Range from "semver/classes/range.js";
import { z } from "zod";
import { compilePattern, compileRegex, compileWholePattern, placeholdersIn } from "./pattern.ts";

export type Language = "en" | "zh";

export interface Term {
  signal: string;
  negated: boolean;
}

/** A list of alternatives, each a list of terms that must all hold. */
export type Condition = Term[][];

export function isCondition(value: unknown): value is Condition {
  const term = Array.isArray(value) && Array.isArray(value[0]) ? value[0][0] : undefined;
  return typeof term?.negated === "boolean";
}

/** A missing condition always holds. */
export function both(first: Condition | undefined, second: Condition | undefined): Condition | undefined {
  if (!first || !second) return first ?? second;
  return first.flatMap((terms) => second.map((otherTerms) => [...terms, ...otherTerms]));
}

const ID = "[a-z0-9][a-z0-9-]*";

export const id = z.string().regex(new RegExp(`^${ID}$`), "use lower-case letters, digits and hyphens");

/** One value or a list of them; always a list once read. */
export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.union([z.array(item), item.transform((value) => [value])]) as z.ZodType<z.output<Item>[]>;
}

function compiledBy<Result>(compile: (source: string) => Result): z.ZodType<Result> {
  return z
    .string()
    .min(1)
    .transform((source, context) => {
      try {
        return compile(source);
      } catch (error) {
        context.issues.push({ code: "custom", input: source, message: (error as Error).message });
        return z.NEVER;
      }
    });
}

function checkedPattern(source: string): string {
  if (/^[\s*^$]*$/.test(source)) throw new Error("this pattern matches every line: add some of the line's text");
  const names = placeholdersIn(source).filter((name) => name !== "n");
  if (new Set(names).size < names.length) throw new Error("a pattern can capture each name only once");
  return source;
}

export const ids = oneOrMore(id);
export const patterns = oneOrMore(compiledBy((source) => compilePattern(checkedPattern(source))));
export const wholePatterns = oneOrMore(compiledBy(compileWholePattern));
export const regexes = oneOrMore(compiledBy(compileRegex));
export const range = compiledBy((source) => new Range(source).raw);

export const condition: z.ZodType<Condition> = oneOrMore(
  z
    .string()
    .regex(
      new RegExp(`^(not )?${ID}( and (not )?${ID})*$`),
      "write signal names joined by `and`, such as `a and not b`",
    )
    .transform((alternative) =>
      alternative
        .split(" and ")
        .map((term) => ({ signal: term.replace(/^not /, ""), negated: term.startsWith("not ") })),
    ),
);

/** Either language may be missing here; check/texts.ts decides whether that is allowed. */
export const textFields = {
  en: z.string().trim().min(1).optional().describe("The text in English"),
  zh: z.string().trim().min(1).optional().describe("The text in Chinese"),
};

export const text = z.strictObject(textFields);
export type Text = z.output<typeof text>;

export function inLanguage(value: Text, language: Language): string {
  return value[language] ?? value.en ?? value.zh ?? "";
}

export const commands = oneOrMore(z.string().trim().min(1));
export const conditionalText = z.strictObject({ if: condition, ...textFields });
