import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { runRequest } from "../../bot/inspect/index.ts";
import { runProgram } from "../../cli/commands/inspect/program.ts";
import { knowledge } from "../support/knowledge.ts";

it.each([
  'for N in 0 1; do echo "a-$N" b-$N; done | sort -r',
  'A=$(echo "x  y"); echo "$A" $A pre$A"" $NONE \'$A\' a\\ b',
  "echo '1 shop a b' | while read -r _ NS REST; do for W in $(echo $REST); do echo \"$ $NS $W\"; done; done",
  "echo a | grep b && echo found || echo 'not found'",
  "echo a/b | sed 's/^/x /' |\n  awk '$2 ~ /a|c/ {split($2, n, \"/\")\n print n[2]}' | cut -d/ -f1 2>/dev/null",
])("prints what bash does for %j", async (script) => {
  const { output } = await runRequest(script, runProgram, knowledge.subject);
  expect(output).toBe(execFileSync("bash", ["-c", script], { encoding: "utf8" }));
});
