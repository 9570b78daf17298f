import type { Entry } from "../bot/knowledge/entries.ts";
import { takeSnapshot } from "../bot/knowledge/files.ts";
import { inspectKnowledge, requireSound } from "../bot/knowledge/load.ts";
import type { Language } from "../bot/knowledge/schema-parts.ts";
import { inLanguage } from "../bot/knowledge/terms.ts";
import { readEnvironment } from "./environment.ts";
import { dirsFor } from "./knowledge-dirs.ts";
import { toColumns } from "./layout.ts";
import { refusingBroken } from "./open-knowledge.ts";

export function list(dir: string | undefined, { language }: { language: Language }): void {
  const inspection = inspectKnowledge(takeSnapshot(dirsFor(dir, readEnvironment())));
  const { causes } = refusingBroken(() => requireSound(inspection));
  const entries = [...(inspection.entries.get("causes")?.values() ?? [])].sort((a, b) => (a.id < b.id ? -1 : 1));
  const rows = entries.map((entry) => {
    const { layer = "-", examples, title = {} } = causes.get(entry.id) ?? {};
    return [entry.id, describeOrigin(entry), layer, String(examples?.length ?? "-"), inLanguage(title, language)];
  });
  console.log(toColumns([["ID", "FROM", "LAYER", "EXAMPLES", "TITLE"], ...rows]));
}

function describeOrigin({ disabled, replaces, source }: Entry): string {
  if (disabled) return "disabled";
  return replaces ? "replaced" : source.layer > 0 ? "extra" : "base";
}
