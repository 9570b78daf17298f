import { type Command, InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import type { Role } from "../bot.ts";
import { registerAnalyze } from "./analyze/index.ts";
import { registerInspect } from "./inspect/index.ts";
import { registerKnowledgeCommands } from "./knowledge/index.ts";

/** A command is imported when it runs, because the server and the queue would add half a second to `analyze`. */
export function registerCommands(program: Command): void {
  registerAnalyze(program);
  registerInspect(program);

  program
    .command("replay")
    .description("play each saved thread through the planner, post by post; needs no Redis and no forum")
    .argument("<file...>", "a thread as JSON, or - for standard input")
    .option("--json", "print one line of JSON for each file")
    .action(async (files, options) => (await import("./replay.ts")).replay(files, options));

  program
    .command("serve")
    .description("run the bot against the configured forum")
    .addOption(new Option("--role <role>", "which part to run").choices(["all", "web", "worker"]).default("all"))
    .action(async ({ role }: { role: Role }) => (await import("./serve.ts")).serve(role));

  program
    .command("demo")
    .description("run the bot and a practice forum together")
    .action(async () => (await import("./demo.ts")).demo());

  program
    .command("start")
    .description("serve if a forum is configured, or else run the demo")
    .action(async () => (await import("./start.ts")).start());

  program
    .command("doctor")
    .description("check the settings, the knowledge, the forum and Redis; posts nothing without --write")
    .option("--write <topic>", "also post, edit and remove a test reply in this topic")
    .action(async (options) => (await import("./doctor/doctor.ts")).doctor(options));

  program
    .command("reanalyze")
    .description("analyse a topic again, or many, and wait for the outcome")
    .argument("[topic]", "its id or URL")
    .addOption(new Option("--open", "every topic with an open case").conflicts("cause"))
    .option("--cause <id>", "every topic with an open case of this cause")
    .option("--dry-run", "show what would change, and write nothing")
    .action(async (topic, options) => (await import("./reanalyze.ts")).reanalyze(topic, options));

  program
    .command("backlog")
    .description("put the forum's old unanswered topics in the Inbox, each with its answer; posts nothing")
    .option("--since <date>", "only topics opened since this day, such as 2024-01-31", parseDay)
    .option("--dry-run", "only print them")
    .action(async (options) => (await import("./backlog.ts")).backlog(options));

  program
    .command("failed")
    .description("list the jobs that failed, with their reasons")
    .argument("[topics...]", "only these ids or URLs")
    .option("--retry", "queue them again")
    .action(async (topics, options) => (await import("./failed.ts")).failed(topics, options));

  program
    .command("export")
    .description("save what only Redis holds: cases, outcomes, marks, mutes and the Inbox")
    .argument("<file>", "where to save it")
    .action(async (file) => (await import("./backup.ts")).exportTo(file));

  program
    .command("import")
    .description("merge an export into Redis; newer records stay, so it is safe to repeat")
    .argument("<file>", "what `export` saved")
    .action(async (file) => (await import("./backup.ts")).importFrom(file));

  registerKnowledgeCommands(program);
}

function parseDay(value: string): number {
  const isDate = z.union([z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(value).success;
  if (isDate && Date.parse(value) <= Date.now()) return Date.parse(value);
  throw new InvalidArgumentError("It must be a day in the past, written as 2024-01-31.");
}
