import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";

export type Environment = Record<string, string | undefined>;

/** The process's variables, over those of `.env` in the working folder. An empty one counts as unset. */
export function readEnvironment(): Environment {
  const file = existsSync(".env") ? parse(readFileSync(".env")) : {};
  const entries = [...Object.entries(file), ...Object.entries(process.env)];
  return Object.fromEntries(entries.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value));
}
