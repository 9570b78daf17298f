import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { type Output, type RunOptions, run } from "../shell.ts";

export const NODES = ["node1", "node2", "node3"];

export interface ShellOptions extends Omit<RunOptions, "env"> {
  readonly node?: string;
  readonly variables?: Readonly<Record<string, string>>;
}

/** A running cluster. Every way into it starts from an empty environment, so the caller's kubectl context is never used. */
export class Cluster {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Runs a bash script on the control plane, which has kubectl and helm, or on a node. */
  shell(script: string, { node, variables = {}, cwd, ...options }: ShellOptions = {}): Promise<Output> {
    const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
    const place = node ? ["on-node", node, "env"] : ["env", `--chdir=${cwd ?? this.folder}`];
    return run([join(this.folder, "enter"), ...place, ...assignments, "bash", "-c", script], options);
  }

  /** Asks the API server directly. Polling with kubectl would take more CPU than the cluster does. */
  async api<T>(method: string, path: string, schema: z.ZodType<T>, headers: Record<string, string> = {}): Promise<T> {
    const socketPath = join(this.folder, "api.sock");
    const [response] = await once(request({ socketPath, method, path, headers, agent: false }).end(), "response");
    return schema.parse(await json(response));
  }

  async exists(path: string): Promise<boolean> {
    const { code } = await this.api("GET", path, z.object({ code: z.number().optional() }));
    return code !== 404;
  }
}
