import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
execSync("tsc -p tsconfig.build.json", { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
execSync("node dist/cli/knowledge/bundle-weights.js", { stdio: "inherit" });
