import { expect, onTestFinished } from "vitest";
import { awaitStart, launchPodmedic } from "./program.ts";

/** Runs the built program until it ends, or the test does. */
export function runPodmedic(args, env, cwd) {
  const program = launchPodmedic(args, env, cwd);
  onTestFinished(() => program.stop());
  return program;
}

export async function runToEnd(args, env, cwd) {
  const program = runPodmedic(args, env, cwd);
  return { code: await program.exited, ...program.output };
}

export async function serve(forum, env, role = "all") {
  const program = runPodmedic(["serve", "--role", role], env);
  const url = await awaitStart(program);
  if (role !== "worker") forum.configure({ webhookUrl: `${url}/webhooks/discourse` });
  const status = async (path) => (await fetch(url + path)).status;
  const metrics = async () => (await fetch(`${url}/metrics`)).text();

  async function settled() {
    await forum.webhooksSettled();
    await expect.poll(async () => (await metrics()).match(/state="(waiting|active|delayed)"} 0$/gm)).toHaveLength(3);
  }
  return { ...program, url, status, metrics, settled };
}
