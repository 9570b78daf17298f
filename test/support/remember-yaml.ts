import { vi } from "vitest";

// Parsing is half the cost of loading the knowledge, and most loads differ from the one before in a single file.
vi.mock("../../bot/knowledge/load/yaml.ts", async (importOriginal) => {
  const original = await importOriginal();
  const parsed = new Map();
  function parseYaml(text) {
    if (!parsed.has(text)) parsed.set(text, original.parseYaml(text));
    return parsed.get(text);
  }
  return { ...original, parseYaml };
});
