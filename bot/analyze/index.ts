import { type Confidence, diagnose, type Verdict } from "../diagnose/index.ts";
import type { Attachment } from "../files/index.ts";
import type { Knowledge, Language } from "../knowledge/index.ts";
import { type Model, needsModel, writeRequest } from "../model/index.ts";
import { type ModelReading, type Reading, type Row, read } from "../read/index.ts";
import { type Quote, quoteProof, type ReplyOptions, writeReply } from "../reply/index.ts";

/** What `analyze --json` prints. Outside programs rely on these names. */
export interface Analysis {
  language: Language;
  verdict: Verdict;
  /** The bot is unsure whether this is a failure, and would show it to a moderator. */
  review?: true;
  versions: Record<string, string>;
  pods: Pick<Row, "namespace" | "name" | "ready" | "status" | "restarts">[];
  provided: string[];
  findings: { id: string; confidence: Confidence; lines: Quote[] }[];
  requests: { id: string; command: string }[];
  reply: string | null;
}

type AnalyzeOptions = Partial<ReplyOptions> & { modelReading?: ModelReading | null };

/** The post's own text, and then each attachment that could be read. */
export function readPost(
  text: string,
  knowledge: Knowledge,
  attachments: readonly Attachment[] = [],
  modelReading?: ModelReading | null,
): [Reading, ...Reading[]] {
  const files = attachments.flatMap((file) =>
    file.state === "read" ? read(file.text, knowledge, { origin: originOf(file), fromImage: file.fromImage }) : [],
  );
  return [read(text, knowledge, { modelReading }), ...files];
}

/** What a language model makes of the post. Null if it is not needed, or gives no reading. */
export async function askAboutPost(
  text: string,
  knowledge: Knowledge,
  attachments: readonly Attachment[],
  model: Model,
): Promise<ModelReading | null> {
  const readings = readPost(text, knowledge, attachments);
  const diagnosis = diagnose(readings, knowledge);
  if (!needsModel(readings[0], diagnosis, false)) return null;
  return (await model(writeRequest(text, null, diagnosis.secrets, knowledge), knowledge)).reading;
}

/** Reads, diagnoses and answers one post. */
export function analyze(text: string, knowledge: Knowledge, options: AnalyzeOptions = {}): Analysis {
  const readings = readPost(text, knowledge, options.attachments, options.modelReading);
  const diagnosis = diagnose(readings, knowledge);
  const { language, verdict, versions, provided, findings, requests, secrets } = diagnosis;
  const pods = readings.flatMap(({ tables }) => tables).flatMap((table) => (table.kind === "pods" ? table.rows : []));
  return {
    language,
    verdict,
    ...(diagnosis.failure.state === "unsure" && { review: true }),
    versions,
    pods: pods.map(({ namespace, name, ready, status, restarts }) => ({ namespace, name, ready, status, restarts })),
    provided,
    findings: findings.map(({ id, confidence, proof }) => ({
      id,
      confidence,
      lines: quoteProof(proof, knowledge, secrets),
    })),
    requests: requests.map(({ id, command }) => ({ id, command })),
    reply: writeReply(diagnosis, knowledge, { ...options, botName: options.botName ?? "podmedic" }),
  };
}

/** `post` is the origin of the post's own text, so a file of that name needs another. */
function originOf({ name }: Attachment): string {
  return name === "post" ? "./post" : name;
}
