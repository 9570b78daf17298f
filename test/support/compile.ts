import { execSync } from "node:child_process";

/** Threads and child processes run from `dist`, so it must match the source, even when one test file is run alone. */
export function setup() {
  execSync("npx tsc -p tsconfig.build.json", { stdio: "inherit" });
}
