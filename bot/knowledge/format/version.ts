import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import { z } from "zod";
import { patterns, range } from "./fields.ts";

export const version = z.strictObject({
  title: z.string().min(1),
  range: range.describe("Versions that exist; any other number is a decoy"),
  names: z.array(z.string().min(1).toLowerCase()).default([]).describe("What stands before the number"),
  except: patterns.default([]).describe("Text before a number that makes it something else's, such as a chart's"),
  lines: patterns.default([]).describe("A program's own report, with {version}"),
  under: patterns.default([]).describe("A line that opens a report whose `Version:` follows"),
  hints: patterns.default([]).describe("Weaker signs with {version}, such as image tags"),
  loosely: z
    .strictObject({ names: z.array(z.string().toLowerCase()), with: patterns, except: patterns.default([]) })
    .optional()
    .describe("Names that count only in a post that has `with` and lacks `except`"),
  run: z.string().optional().describe("The command that prints it"),
});

export type VersionRule = z.output<typeof version>;

/** Also takes versions that are not semantic ones, such as Docker's `19.03`, or `3.0`. */
export function isInRange(version: string, range: string | undefined): boolean {
  return range !== undefined && satisfies(coerce(version, { loose: true }) ?? "", range);
}
