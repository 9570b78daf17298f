#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { KnowledgeError } from "../bot/knowledge/load/index.ts";
import { registerCommands } from "./commands/index.ts";
import { UserError } from "./errors.ts";

const WRONG_USAGE = 2;
const EXAMPLES = `
Examples:
  podmedic demo                              try it on a practice forum
  podmedic analyze post.md                   diagnose a saved post
  podmedic analyze --explain post.md         and see why
  kubectl get pods -A | podmedic analyze -   diagnose what a command prints
  podmedic inspect -n shop                   collect the evidence with kubectl, and diagnose it
  podmedic doctor                            check an installation
  podmedic backtest --last 200               see what it would have said
  podmedic serve                             run it
  podmedic backlog --since 2024-01-31        put old unanswered topics in the Inbox
  podmedic reanalyze 1234                    look at topic 1234 again
  podmedic reanalyze --open --dry-run        see what new knowledge would change

Settings come from the environment, or from .env in the working folder.`;

const { version } = createRequire(import.meta.url)("#package");
const program = new Command("podmedic")
  .description("Diagnoses Redis failures on Kubernetes from forum posts.")
  .version(version)
  .addHelpText("after", EXAMPLES)
  .showHelpAfterError("Run podmedic --help for the commands.")
  .exitOverride();

registerCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof UserError) {
    console.error(error.message);
    process.exitCode = error.exitCode;
  } else if (error instanceof KnowledgeError) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
