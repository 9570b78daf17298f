import { describeProblem, isError } from "../../../bot/knowledge/load/index.ts";
import { checkKnowledge } from "../../../bot/workbench/index.ts";
import { UserError } from "../../errors.ts";
import { dirsFor } from "../../knowledge/dirs.ts";
import { count } from "../../layout.ts";
import { readEnvironment } from "../../settings/environment.ts";

export function check(dir: string | undefined): void {
  const dirs = dirsFor(dir, readEnvironment());
  const { problems, causes, examplesRun, examplesWaiting } = checkKnowledge(dirs);
  for (const problem of problems) console.error(describeProblem(problem));

  const errors = problems.filter(isError).length;
  const summary = [
    `Checked ${dirs.toReversed().join(", laid over ")}: ${count(causes, "cause")}, ${count(examplesRun, "example")} run,`,
    `${count(errors, "error")}, ${count(problems.length - errors, "warning")}.`,
    ...(examplesWaiting > 0 ? [`${examplesWaiting} more will run once the errors are fixed.`] : []),
  ].join(" ");
  if (errors > 0) throw new UserError(`\n${summary}`);
  console.log(summary);
}
