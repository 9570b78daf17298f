import { type Command, Option } from "commander";

export function registerInspect(program: Command): void {
  program
    .command("inspect")
    .description("diagnose the Redis in kubectl's current context; only reads")
    .option("-n, --namespace <namespace>", "where to look; by default everywhere")
    .option("--json", "print what `analyze --json` does")
    .addOption(new Option("--post", "print the evidence, masked, as a post for a forum").conflicts("json"))
    .addOption(new Option("--language <language>", "of the diagnosis").choices(["en", "zh"]).default("en"))
    .action(async (options) => (await import("./inspect.ts")).inspect(options));
}
