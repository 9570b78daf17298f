import { readEnvironment } from "../settings/environment.ts";
import { namesForum } from "../settings/index.ts";

export async function start(): Promise<void> {
  if (namesForum(readEnvironment())) await (await import("./serve.ts")).serve("all");
  else await (await import("./demo.ts")).demo();
}
