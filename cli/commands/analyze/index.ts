// Loaded before the flag below is set, since Node's own modules lose their code cache once a flag has changed.
import "node:crypto";
import "node:os";
import { setFlagsFromString } from "node:v8";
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
    .action(async (files, options) => {
      // V8 would compile each regular expression twice, for its interpreter first, which is a tenth of so short a run.
      // This flag affects only new expressions. `--no-regexp-tier-up` also affects those in use, and can crash Node.
      setFlagsFromString("--regexp-tier-up-ticks=0");
      await (await import("./analyze.ts")).runAnalyze(files, options);
    });
}
