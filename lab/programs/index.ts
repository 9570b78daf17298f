import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { run, succeeded } from "../shell.ts";

export { thisMachine, unmetNeeds } from "./needs.ts";
export { fullImageName, standInFor } from "./stand-ins.ts";

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "podmedic-lab");

/**
 * The folder with the lab's programs, and the one with its images, made on first use.
 * Each is named after the scripts that fill it, so an edit to a script makes it anew.
 */
export async function fetchPrograms(announce: (line: string) => void): Promise<{ programs: string; images: string }> {
  const programs = await fill("programs", "fetch.sh", "", () => announce(`Fetching the lab's programs into ${CACHE}`));
  const images = await fill("images", "images.sh", programs, () => announce("Building the lab's images"));
  return { programs, images };
}

async function fill(kind: string, scriptName: string, source: string, announce: () => void): Promise<string> {
  const script = fileURLToPath(new URL(scriptName, import.meta.url));
  const digest = createHash("sha256").update(readFileSync(script)).update(basename(source)).digest("hex");
  const folder = join(CACHE, `${kind}-${digest.slice(0, 10)}`);
  const complete = join(folder, ".complete");
  if (existsSync(complete)) return folder;
  announce();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await succeeded(scriptName, run(["bash", script, source], { cwd: folder, seconds: 1200 }));
  writeFileSync(complete, "");
  return folder;
}
