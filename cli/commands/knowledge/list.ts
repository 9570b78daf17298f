import { inLanguage, type Language, takeSnapshot } from "../../../bot/knowledge/index.ts";
import { type Entry, inspectKnowledge, requireValid } from "../../../bot/knowledge/load/index.ts";
import { dirsFor } from "../../knowledge/dirs.ts";
import { toColumns } from "../../layout.ts";
import { readEnvironment } from "../../settings/environment.ts";

export function list(dir: string | undefined, { language }: { language: Language }): void {
  const inspection = inspectKnowledge(takeSnapshot(dirsFor(dir, readEnvironment())));
  const { causes } = requireValid(inspection);
  const entries = [...(inspection.entries.get("causes")?.values() ?? [])].sort((a, b) => (a.id < b.id ? -1 : 1));
  const rows = entries.map((entry) => {
    const { layer = "-", examples, title = {} } = causes.get(entry.id) ?? {};
    return [entry.id, describeOrigin(entry), layer, String(examples?.length ?? "-"), inLanguage(title, language)];
  });
  console.log(toColumns([["ID", "FROM", "LAYER", "EXAMPLES", "TITLE"], ...rows]));
}

function describeOrigin({ disabled, replaces, source }: Entry): string {
  if (disabled) return "disabled";
  return replaces ? "replaced" : source.folderIndex > 0 ? "extra" : "base";
}
