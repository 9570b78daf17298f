import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program on PATH that has one of these names. */
export function findProgram(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}
