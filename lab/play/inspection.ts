import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeKubeconfig } from "../cluster/index.ts";
import { type Analysis, PODMEDIC, parseAnalysis } from "./podmedic.ts";
import type { Site } from "./site.ts";

const auditEvent = z.object({
  verb: z.string(),
  requestURI: z.string(),
  impersonatedUser: z.object({ username: z.string() }).optional(),
  objectRef: z.object({ resource: z.string().optional(), subresource: z.string().optional() }).optional(),
});
export type AuditEvent = z.infer<typeof auditEvent>;

export interface Inspection {
  /** Absent when it printed a plain line, as it does for a healthy Redis. */
  readonly analysis: Analysis | undefined;
  /** Requests that it promises never to make. */
  readonly forbidden: readonly string[];
}

/** Runs `podmedic inspect` under a name of its own, and reads in the API server's audit log what it did. */
export async function inspect(site: Site, note: (text: string) => void): Promise<Inspection> {
  const { folder } = site.cluster;
  const alias = randomUUID();
  const kubeconfig = join(folder, "tmp", alias);
  writeKubeconfig(folder, kubeconfig, "inspect", alias);
  const command = `'${process.execPath}' '${PODMEDIC}' inspect --json -n ${site.namespace}`;
  const { stdout, text } = await site.cluster.shell(command, { variables: { KUBECONFIG: kubeconfig }, seconds: 240 });
  note(`## podmedic inspect\n\n\`\`\`\n${text.trimEnd()}\n\`\`\`\n`);

  // The last piece is empty, or a line that the API server is still writing.
  const lines = readFileSync(join(folder, "audit.log"), "utf8").split("\n").slice(0, -1);
  const events = lines.filter((line) => line.includes(alias)).map((line) => auditEvent.parse(JSON.parse(line)));
  const analysis = stdout.startsWith("{") ? parseAnalysis(stdout) : undefined;
  if (analysis && events.length === 0) throw new Error("The audit log has no request from inspect.");
  return { analysis, forbidden: forbiddenRequests(events) };
}

/** Any write but an exec, and any look at a Secret. */
export function forbiddenRequests(events: readonly AuditEvent[]): string[] {
  const isAllowed = ({ verb, objectRef }: AuditEvent) =>
    objectRef?.resource !== "secrets" && (["get", "list", "watch"].includes(verb) || objectRef?.subresource === "exec");
  return [...new Set(events.filter((event) => !isAllowed(event)).map((event) => `${event.verb} ${event.requestURI}`))];
}
