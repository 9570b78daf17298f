import { type Command, InvalidArgumentError, Option } from "commander";

const FOLDER = "a whole base, or a folder to lay over the base; by default the configured ones";
const DESTINATION = "the knowledge folder to put it in; by default PODMEDIC_KNOWLEDGE_EXTRA_DIR";
const MAX_POSTS = 100_000;

export function registerKnowledgeCommands(program: Command): void {
  const knowledge = program.command("knowledge").description("check, list, start and compare knowledge entries");

  knowledge
    .command("check")
    .description("report every problem of a knowledge folder, and run its examples")
    .argument("[dir]", FOLDER)
    .action(async (dir) => (await import("./check.ts")).check(dir));

  knowledge
    .command("list")
    .description("list the causes")
    .argument("[dir]", FOLDER)
    .addOption(new Option("--language <language>", "of the titles").choices(["en", "zh"]).default("en"))
    .action(async (dir, options) => (await import("./list.ts")).list(dir, options));

  knowledge
    .command("new")
    .description("start the file for a new cause")
    .argument("<id>", "its name, such as disk-full")
    .option("--from <post>", "a file or forum URL to take its first signal and example from")
    .option("--dir <dir>", DESTINATION)
    .action(async (id, options) => (await import("./new.ts")).startEntry(id, options));

  knowledge
    .command("example")
    .description("pin the right result for a post, masked; `knowledge check` fails while it gets another")
    .argument("<post>", "a file, a forum URL, or - for standard input")
    .addOption(new Option("--is <cause>", "the cause that its reply must give").conflicts("silent"))
    .option("--silent", "it must get no reply")
    .option("--dir <dir>", DESTINATION)
    .action(async (post, options) => (await import("./example.ts")).pinExample(post, options));

  knowledge
    .command("diff")
    .description("show which posts would get another answer")
    .argument("<old>", "a knowledge folder, or `base` for the configured base alone")
    .argument("<new>", "likewise")
    .argument("<posts...>", "files, folders of them, or forum URLs")
    .option("--full", "also show the lines of each reply that change")
    .action(async (old, next, posts, options) => (await import("./diff.ts")).diff(old, next, posts, options));

  knowledge
    .command("schemas")
    .description("write the JSON Schemas that editors check entries with")
    .argument("<dir>", "a knowledge folder")
    .action(async (dir) => console.log(`Wrote ${(await import("./schemas.ts")).writeSchemas(dir)}`));

  program
    .command("backtest")
    .description("report what the bot would have said to the forum's latest posts; writes nothing there")
    .option("--last <n>", "how many posts", parseCount, 200)
    .option("--save <dir>", "keep the posts there, masked, for `knowledge diff`")
    .action(async (options) => (await import("../backtest/index.ts")).backtest(options));
}

function parseCount(value: string): number {
  if (/^[1-9]\d*$/.test(value) && Number(value) <= MAX_POSTS) return Number(value);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_POSTS}.`);
}
