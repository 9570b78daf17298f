import { type Command, Option } from "commander";
import type { Role } from "./bot.ts";
import { readEnvironment } from "./settings/environment.ts";

export function registerBotCommands(program: Command): void {
  program
    .command("serve")
    .description("run the bot against the configured forum")
    .addOption(new Option("--role <role>", "which part to run").choices(["all", "web", "worker"]).default("all"))
    .action(async ({ role }: { role: Role }) => (await import("./commands/serve.ts")).serve(role));

  program
    .command("demo")
    .description("run the bot and a practice forum together")
    .action(async () => (await import("./commands/demo.ts")).demo());

  program
    .command("start")
    .description("serve if a forum is configured, or else run the demo")
    .action(async () => {
      const { namesForum } = await import("./settings/index.ts");
      if (namesForum(readEnvironment())) await (await import("./commands/serve.ts")).serve("all");
      else await (await import("./commands/demo.ts")).demo();
    });

  program
    .command("doctor")
    .description("check the settings, the knowledge, the forum and Redis; posts nothing")
    .action(async () => (await import("./commands/doctor/doctor.ts")).doctor());

  program
    .command("reanalyze")
    .description("analyse a topic again, and wait for the outcome")
    .argument("<topic>", "its id or URL")
    .option("--dry-run", "show what would change, and write nothing")
    .action(async (topic, options) => (await import("./commands/reanalyze.ts")).reanalyze(topic, options));

  program
    .command("failed")
    .description("list the jobs that failed, with their reasons")
    .argument("[topics...]", "only these ids or URLs")
    .option("--retry", "queue them again")
    .action(async (topics, options) => (await import("./commands/failed.ts")).failed(topics, options));
}
