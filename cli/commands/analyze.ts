import { type Command, Option } from "commander";
import { readEnvironment } from "../settings/environment.ts";

type Options = { json?: boolean; explain?: boolean };

export function registerAnalyze(program: Command): void {
  program
    .command("analyze")
    .description("diagnose each file as one post; needs no Redis and no forum")
    .argument("<file...>", "a post's text, - for standard input, or a post's URL on the configured forum")
    .option("--json", "print one line of JSON for each file")
    .addOption(
      new Option("--explain", "show what was read and matched, and why each cause won or lost").conflicts("json"),
    )
    .action(runAnalyze);
}

async function runAnalyze(files: string[], { json, explain }: Options): Promise<void> {
  const [{ analyze }, { configuredDirs }, { readKnowledge }, { readPosts }, { forTerminal }] = await Promise.all([
    import("../../bot/analyze/index.ts"),
    import("../knowledge/dirs.ts"),
    import("../knowledge/read.ts"),
    import("../posts/index.ts"),
    import("../terminal.ts"),
  ]);
  const knowledge = await readKnowledge(configuredDirs(readEnvironment()));

  for (const [at, { name, text }] of (await readPosts(files)).entries()) {
    const analysis = analyze(text, knowledge);
    const readable = analysis.reply
      ? forTerminal(analysis.reply)
      : `No reply: the post shows no ${knowledge.subject.name} failure.`;
    if (!json && files.length > 1) console.log(`${at > 0 ? "\n" : ""}==> ${name} <==`);
    if (explain) console.log(`${(await import("../../bot/workbench/index.ts")).explainPost(text, knowledge)}\n`);
    console.log(json ? JSON.stringify(analysis) : readable);
  }
}
