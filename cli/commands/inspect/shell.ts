import { spawn } from "node:child_process";
import type { CommandResult } from "../../../bot/inspect/index.ts";

const TIMEOUT_MS = 30_000;

/** Whatever a knowledge file says, kubectl gets only verbs that read, and `exec`. */
const GUARD = `
kubectl() {
  local word before=
  for word; do
    case "$before:$word" in
      -n:* | --namespace:* | *:-*) before=$word ;;
      *:get | *:describe | *:logs | *:events | *:top | *:version | *:exec) command kubectl "$@"; return ;;
      *) break ;;
    esac
  done
  echo "podmedic inspect does not run: kubectl $*" >&2
  return 1
}
exec 2>&1
`;

/** Runs one command in bash, with errors in their place in the output. */
export function runInShell(command: string): Promise<CommandResult> {
  // In a process group of its own, so that a time-out ends the whole pipeline.
  const child = spawn("bash", ["-c", GUARD + command], { stdio: ["ignore", "pipe", "ignore"], detached: true });
  let output = "";
  const stop = (): unknown => child.pid && process.kill(-child.pid, "SIGKILL");
  const interrupt = (): never => {
    stop();
    process.exit(130);
  };
  const timer = setTimeout(() => {
    output += `\nNo answer in ${TIMEOUT_MS / 1000} s.`;
    stop();
  }, TIMEOUT_MS);
  process.once("SIGINT", interrupt);
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    output += chunk;
  });
  return new Promise<CommandResult>((resolve) => {
    child.on("error", (error) => resolve({ ok: false, output: `bash could not be started: ${error.message}` }));
    child.on("close", (code) => resolve({ ok: code === 0, output }));
  }).finally(() => {
    clearTimeout(timer);
    process.off("SIGINT", interrupt);
  });
}
