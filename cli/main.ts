#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { registerAnalyze } from "./analyze.ts";
import { registerBotCommands } from "./bot-commands.ts";
import { UserError } from "./errors.ts";
import { registerKnowledgeCommands } from "./knowledge-commands.ts";

const WRONG_USAGE = 2;

const program = new Command("podmedic")
  .description("Diagnoses Redis failures on Kubernetes from forum posts.")
  .showHelpAfterError("Run podmedic --help for the commands.")
  .exitOverride();

// Each command imports its heavy modules inside its action, so that `analyze` starts fast.
registerAnalyze(program);
registerBotCommands(program);
registerKnowledgeCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof UserError) {
    console.error(error.message);
    process.exitCode = error.exitCode;
  } else {
    throw error;
  }
}
