import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadKnowledge } from "../../../bot/knowledge/load/index.ts";
import { compareAnswers } from "../../../bot/workbench/index.ts";
import { UserError } from "../../errors.ts";
import { configuredDirs, dirsFor, type KnowledgeSettings } from "../../knowledge/dirs.ts";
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
  const settings = readEnvironment();
  const [oldDirs, newDirs] = [dirsOfSide(oldDir, settings), dirsOfSide(newDir, settings)];
  if (isDeepStrictEqual(oldDirs, newDirs)) {
    const remedy = `Copy it before you edit it, and compare with the copy: knowledge diff COPY ${newDir} POST...`;
    throw new UserError(`${oldDir} and ${newDir} are the same folder. ${remedy}`, 2);
  }
  const older = withDistribution(loadKnowledge(oldDirs), settings);
  const newer = withDistribution(loadKnowledge(newDirs), settings);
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

function dirsOfSide(dir: string, settings: KnowledgeSettings): string[] {
  const dirs = dir === "base" && !existsSync(dir) ? [configuredDirs(settings)[0]] : dirsFor(dir, settings);
  return dirs.map((path) => resolve(path));
}
