import { type Command, Option } from "commander";

export function registerAnalyze(program: Command): void {
  program
    .command("analyze")
    .description("diagnose each file as one post; needs no Redis and no forum")
    .argument("<file...>", "a post's text, - for standard input, or a post's URL on the configured forum")
    .option("--json", "print one line of JSON for each file")
    .option(
      "--attach <file>",
      "a log, .gz or screenshot that the one post attaches; can be repeated",
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(
      new Option("--explain", "show what was read and matched, and why each cause won or lost").conflicts("json"),
    )
    .action(async (files, options) => (await import("./analyze.ts")).runAnalyze(files, options));
}
