import type { Diagnosis } from "../diagnose/index.ts";
import type { Post } from "../forum/index.ts";
import type { CaseOutcome } from "../store/index.ts";
import type { Case } from "./cases.ts";
import { type Draft, describeFindings } from "./draft.ts";
import type { Reply } from "./history.ts";
import { formatKey, type Key } from "./keys.ts";
import type { Marker } from "./marker.ts";
import type { Desk } from "./topic.ts";

/** Plans a new reply to a case. */
export function postReply(one: Case, key: Key, { text, marker, answers }: Draft, whisper: boolean, desk: Desk): void {
  const said = { text, whisper, marker: { ...marker, key: formatKey(key) } };
  desk.writes.push({ action: "create", replyTo: answers.number, ...said });
  const readTo = marker.read?.to ?? key.post;
  const unprompted = key.kind === "answer";
  one.replies.push({ ...said, key: said.marker.key, readTo, unprompted, state: "planned", post: null });
}

/** Plans to change a reply, unless it is not the bot's to change. */
export function editReply(reply: Reply, text: string, fields: Partial<Marker>, desk: Desk): void {
  if (!reply.marker || (reply.state !== "own" && reply.state !== "planned")) return;
  const marker = { ...reply.marker, ...fields, key: reply.key };
  Object.assign(reply, { text, marker, readTo: marker.read?.to ?? reply.readTo });
  // A second write to one post would be refused, since the first has changed it.
  const planned = desk.writes.find((write) => write.marker.key === reply.key);
  if (planned) Object.assign(planned, { text, marker });
  else desk.writes.push({ action: "edit", post: reply.post as Post, text, marker });
}

/** Holds each write after the one at `from` back until those before it have gone through. */
export function chainWrites(from: number, { writes }: Desk): void {
  for (const write of writes.slice(from + 1)) write.needsPrevious = true;
}

/** In whisper mode the bot adds nothing to what the public can see. */
export function mayRewrite({ whisper, state }: Reply, { settings }: Desk): boolean {
  return state === "own" && (whisper || settings.mode !== "whisper");
}

/** Records that all of a case's posts have been dealt with. */
export function recordCase(one: Case, diagnosis: Diagnosis, desk: Desk): void {
  const found = { ...describeFindings(diagnosis), verdict: diagnosis.verdict, revision: desk.knowledge.revision };
  desk.outcomes.set(one, { ...findOutcome(one, desk), ...found, evidence: one.hashes.at(-1) ?? "" });
}

/** What to record of each case that was dealt with, or whose reply changed. */
export function listOutcomes(desk: Desk): CaseOutcome[] {
  const written = new Set(desk.writes.map(({ marker }) => marker.key));
  return desk.cases.flatMap((one) => {
    if (!desk.outcomes.has(one) && !(one.recorded && one.replies.some(({ key }) => written.has(key)))) return [];
    const outcome = findOutcome(one, desk);
    const reply = one.replies.findLast(({ state }) => state !== "gone")?.text ?? outcome.reply;
    return { ...outcome, reply, planned: one.replies.findLast(({ state }) => state === "planned")?.key ?? null };
  });
}

/** What the record holds of a case, or else what its last reply tells. */
export function findOutcome(one: Case, { outcomes, knowledge }: Desk): CaseOutcome {
  const { marker, text = null } = one.replies.at(-1) ?? {};
  return (
    outcomes.get(one) ??
    one.recorded ?? {
      case: one.id,
      postNumber: (one.posts.find(({ id }) => id === one.id) ?? one.posts[0])?.number ?? 1,
      author: one.author,
      evidence: "",
      revision: marker?.revision ?? knowledge.revision,
      verdict: marker?.faults.length ? "diagnosed" : marker ? "needs-evidence" : "unrelated",
      findings: marker?.findings ?? [],
      requests: marker?.requests ?? [],
      reply: text,
      planned: null,
      feedback: [],
    }
  );
}
