import { existsSync } from "node:fs";
import type { Knowledge } from "../../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { compareAnswers } from "../../../bot/workbench/index.ts";
import { configuredDirs, dirsFor } from "../../knowledge/dirs.ts";
import { withDistribution } from "../../knowledge/read.ts";
import { count } from "../../layout.ts";
import { expandFolders, readPosts } from "../../posts/index.ts";
import { readEnvironment } from "../../settings/environment.ts";

export async function diff(
  oldDir: string,
  newDir: string,
  names: string[],
  { full }: { full?: boolean },
): Promise<void> {
  const [older, newer] = [readSide(oldDir), readSide(newDir)];
  const posts = await readPosts(expandFolders(names));
  let changed = 0;
  for (const { name, text } of posts) {
    const change = compareAnswers(text, older, newer);
    if (!change) continue;
    changed++;
    const { before, after, removed, added } = change;
    const lines = before === after ? [`still ${after}, in other words:`] : [`was: ${before}`, `now: ${after}`];
    if (full || before === after)
      lines.push(...removed.map((line) => `- ${line}`), ...added.map((line) => `+ ${line}`));
    console.log(`${[name, ...lines].join("\n  ")}\n`);
  }
  console.log(`${changed} of ${count(posts.length, "post")} would get another answer.`);
}

function readSide(dir: string): Knowledge {
  const settings = readEnvironment();
  const dirs = dir === "base" && !existsSync(dir) ? [configuredDirs(settings)[0]] : dirsFor(dir, settings);
  return withDistribution(loadKnowledge(dirs), settings);
}
