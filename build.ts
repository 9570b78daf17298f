import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "#package" with { type: "json" };

/** The small packages that `analyze` loads are joined in too. */
const JOINED = ["charset-detector", "commander", "dotenv", "entities", "fastest-levenshtein"];

// Node spends most of a millisecond on each module that it loads, so the source is joined into a few. Each `import()`
// still gets its own file, and every file lands in one folder, where a program finds its thread or child by name.
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    main: "cli/main.ts",
    precompile: "cli/knowledge/precompile.ts",
    thread: "workers/planner/thread.ts",
    "reader-process": "bot/files/reader-process.ts",
    // For the benchmark.
    analyze: "bot/analyze/index.ts",
    load: "bot/knowledge/load/index.ts",
  },
  outdir: "dist/cli",
  bundle: true,
  splitting: true,
  external: Object.keys(manifest.dependencies).filter((name) => !JOINED.includes(name)),
  // Those in CommonJS require Node's own modules.
  banner: { js: "const require = process.getBuiltinModule;" },
  format: "esm",
  platform: "node",
  target: "node20",
});

const licences = JOINED.map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((one) => one.startsWith("LICENSE"));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
});
writeFileSync("dist/cli/LICENSES.txt", licences.join("\n\n"));
