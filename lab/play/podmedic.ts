import { fileURLToPath } from "node:url";
import { z } from "zod";

/** The built program: the lab knows podmedic only as its users do. */
export const PODMEDIC = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const analysis = z.object({
  verdict: z.string(),
  findings: z.array(z.object({ id: z.string(), confidence: z.enum(["confirmed", "likely", "possible"]) })),
  requests: z.array(z.object({ id: z.string(), command: z.string().nullable() })),
  reply: z.string().nullable(),
});

export type Analysis = z.infer<typeof analysis>;

export function parseAnalysis(json: string): Analysis {
  return analysis.parse(JSON.parse(json));
}

/** The cause that the reply leads with. A merely possible one is no diagnosis. */
export function diagnosedCause({ findings: [first] }: Analysis): string | undefined {
  return first && first.confidence !== "possible" ? first.id : undefined;
}

/** Every cause that the reply holds likely or confirmed. */
export function diagnosedCauses({ findings }: Analysis): string[] {
  return findings.filter(({ confidence }) => confidence !== "possible").map(({ id }) => id);
}

export function describeFindings({ findings, verdict }: Analysis): string {
  return findings.map(({ id, confidence }) => `${id} (${confidence})`).join(", ") || verdict;
}
