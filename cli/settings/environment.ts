import { existsSync } from "node:fs";
import { UserError } from "../errors.ts";
import { findIntended } from "./names.ts";

export type Environment = Record<string, string | undefined>;

const ENV_FILE = ".env";

// Loaded only when there is a file, so that `analyze` starts fast without one.
const envFile = existsSync(ENV_FILE) ? await import("./env-file.ts") : null;

/** The process's variables, over those of `.env` in the working folder. An empty one counts as unset. */
export function readEnvironment(): Environment {
  // Notepad adds the extension, and Windows hides it.
  if (!envFile && existsSync(`${ENV_FILE}.txt`)) throw new UserError(`Rename ${ENV_FILE}.txt to ${ENV_FILE}.`);
  const entries = [...Object.entries(envFile?.readEnvFile(ENV_FILE) ?? {}), ...Object.entries(process.env)];
  const environment = Object.fromEntries(
    entries.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value),
  );
  const misspelt = Object.keys(environment).flatMap((name) => {
    const intended = findIntended(name);
    return intended ? `${name} is not a setting. Did you mean ${intended}?` : [];
  });
  if (misspelt.length > 0) throw refuseSettings(misspelt);
  return environment;
}

export function refuseSettings(problems: string[]): UserError {
  return new UserError(["Fix these settings, in the environment or in .env:", ...problems].join("\n  "));
}

/** `PODMEDIC_OCR`, for the commands that load no schema. */
export function readsImages({ PODMEDIC_OCR = "on" }: Environment): boolean {
  if (PODMEDIC_OCR !== "on" && PODMEDIC_OCR !== "off") throw refuseSettings(["PODMEDIC_OCR must be on or off"]);
  return PODMEDIC_OCR === "on";
}
