import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { takeSnapshot } from "../../../bot/knowledge/index.ts";
import { inspectKnowledge, requireValid, suggest } from "../../../bot/knowledge/load/index.ts";
import { draftExample } from "../../../bot/workbench/index.ts";
import { UserError, withFileErrors } from "../../errors.ts";
import { chooseFolder, configuredDirs, dirsFor } from "../../knowledge/dirs.ts";
import { readPosts } from "../../posts/index.ts";
import { readEnvironment } from "../../settings/environment.ts";

type Options = { is?: string; silent?: boolean; dir?: string };

export async function pinExample(name: string, { is, silent, ...options }: Options): Promise<void> {
  if (is === undefined && !silent) throw new UserError("Say what the post must get: --is CAUSE, or --silent.", 2);
  const settings = readEnvironment();
  const dir = options.dir ?? chooseFolder(settings);
  const hasEntries = takeSnapshot([dir]).files.some(({ folderIndex }) => folderIndex === 0);
  const inspection = inspectKnowledge(
    takeSnapshot(hasEntries ? dirsFor(dir, settings) : [configuredDirs(settings)[0]]),
  );
  const knowledge = requireValid(inspection);
  // These include a draft, which is still switched off.
  const causes = [...(inspection.entries.get("causes")?.keys() ?? [])];
  if (is !== undefined && !causes.includes(is)) {
    const otherwise = "`podmedic knowledge list` shows the ids, and `podmedic knowledge new` starts a cause";
    throw new UserError(`There is no cause "${is}"; ${suggest(is, causes, otherwise)}`);
  }

  const [post] = await readPosts([name]);
  if (!post?.text.trim()) throw new UserError(`${name}: this post is empty`);
  const example = draftExample([post.text], is ?? null, knowledge);
  const file = join(dir, "examples", example.name);
  const verb = existsSync(file) ? "Replaced" : "Wrote";
  withFileErrors(file, () => {
    mkdirSync(join(dir, "examples"), { recursive: true });
    writeFileSync(file, example.yaml);
  });
  const check = `podmedic knowledge check ${dir}`;
  console.log(`${verb} ${file}`);
  console.log(
    example.problem
      ? `It fails today: ${example.problem}\nCorrect the knowledge, and run: ${check}`
      : `The post gets this result already, and \`${check}\` now guards it.`,
  );
}
