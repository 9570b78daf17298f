import { readEnvironment } from "../settings/environment.ts";
import { namesForum } from "../settings/index.ts";
import { demo } from "./demo.ts";
import { serve } from "./serve.ts";

export async function start(): Promise<void> {
  if (namesForum(readEnvironment())) await serve("all");
  else await demo();
}
