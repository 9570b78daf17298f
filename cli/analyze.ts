import { type Command, Option } from "commander";
import { UserError } from "./errors.ts";

export function registerAnalyze(program: Command): void {
  program
    .command("analyze")
    .description("diagnose each file as one post; needs no Redis and no forum")
    .argument("<file...>", "a post's text, or - for standard input")
    .option("--json", "print one line of JSON for each file")
    .addOption(
      new Option("--explain", "show what was read and matched, and why each cause won or lost").conflicts("json"),
    )
    .action(runAnalyze);
}

async function runAnalyze(files: string[], { json, explain }: { json?: boolean; explain?: boolean }): Promise<void> {
  const [{ analyze }, { BUNDLED_KNOWLEDGE_DIR, loadKnowledge }, { readPostFile }, { forTerminal }] = await Promise.all([
    import("../bot/analyze.ts"),
    import("../bot/knowledge/load.ts"),
    import("./post-file.ts"),
    import("./terminal.ts"),
  ]);
  const knowledge = loadKnowledge([BUNDLED_KNOWLEDGE_DIR]);

  // All files are read first, so that the lines of JSON never fall out of step with the arguments.
  const posts: string[] = [];
  const refusals: string[] = [];
  for (const file of files) {
    try {
      posts.push(await readPostFile(file));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error.message);
    }
  }
  if (refusals.length > 0) throw new UserError(refusals.join("\n"));

  for (const [at, post] of posts.entries()) {
    const analysis = analyze(post, knowledge);
    const readable = analysis.reply
      ? forTerminal(analysis.reply)
      : `No reply: the post shows no ${knowledge.subject.name} failure.`;
    if (!json && files.length > 1) console.log(`${at > 0 ? "\n" : ""}==> ${files[at]} <==`);
    if (explain) console.log(`${(await import("../bot/workbench/explain.ts")).explainPost(post, knowledge)}\n`);
    console.log(json ? JSON.stringify(analysis) : readable);
  }
}
