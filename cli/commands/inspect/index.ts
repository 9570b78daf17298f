import { type Command, Option } from "commander";

export function registerInspect(program: Command): void {
  program
    .command("inspect")
    .description("diagnose each failing Redis in a cluster; only reads")
    .option("--context <name>", "kubectl's context; by default the current one")
    .option("-n, --namespace <namespace>", "where to look; by default everywhere")
    .option("--exit-code", "exit with 1 if a Redis is failing, and with 2 if that cannot be told")
    .option("--json", "print what `analyze --json` does")
    .addOption(new Option("--post", "print the evidence, masked, as a post for a forum").conflicts("json"))
    .addOption(new Option("--language <language>", "of the diagnosis").choices(["en", "zh"]).default("en"))
    .action(async (options) => (await import("./inspect.ts")).inspect(options));
}
