import type { Command } from "commander";

export function registerKnowledgeCommands(program: Command): void {
  const knowledge = program.command("knowledge").description("check, list, start and compare knowledge entries");

  knowledge
    .command("schemas")
    .description("write the JSON Schemas that editors check entries with")
    .argument("<dir>", "a knowledge folder")
    .action(async (dir) => console.log(`Wrote ${(await import("./knowledge-schemas.ts")).writeSchemas(dir)}`));
}
