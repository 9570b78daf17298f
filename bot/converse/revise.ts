import { passesWordTest } from "../read/index.ts";
import { createVoice } from "../reply/index.ts";
import { type Case, hashUpTo, postsUpTo } from "./cases.ts";
import { type Draft, draftReply } from "./draft.ts";
import { isStanding, type Reply } from "./history.ts";
import { hashText, type Marker } from "./marker.ts";
import { editReply, mayRewrite } from "./outbox.ts";
import type { Desk } from "./topic.ts";

/** Writes a reply again from its posts as they now are. Says whether that changed it. */
export function reviseReply(one: Case, reply: Reply, desk: Desk, command: Marker["command"] = null): boolean {
  const earlier = one.replies.filter(({ readTo }) => readTo < reply.readTo);
  const since = earlier.findLast(({ marker }) => marker?.kind !== "retracted")?.readTo ?? 0;
  const { draft, silence } = draftReply(one, { upTo: reply.readTo, since, earlier }, desk);
  const kind = reply.marker?.kind;
  // A withdrawn reply quotes nothing, and comes back only with another cause.
  if (kind === "withdrawn" && !draft?.marker.faults.length) return false;
  // A reply that may have been the help is worth keeping.
  if (silence === "solved" && !hasLostPost(one, reply)) return false;
  if (silence === "recovered" && reply.marker?.evidence === hashUpTo(one, reply.readTo)) return false;
  if (!draft || isEmptied(one, reply, draft, desk)) return retractReply(one, reply, desk, command);
  if (!mayRewrite(reply, desk)) return hasLostPost(one, reply) && retractReply(one, reply, desk, command);

  const isSuperseded = kind === "superseded" && reply !== one.replies.at(-1) && draft.marker.faults.length > 0;
  const text = isSuperseded ? withBanner(draft.text, draft.marker, desk) : draft.text;
  if (hashText(text) === hashText(reply.text)) return false;
  editReply(reply, text, { ...draft.marker, kind: isSuperseded ? "superseded" : "answer", command }, desk);
  return true;
}

/** Cuts a reply down to one line that quotes nothing. */
export function retractReply(one: Case, reply: Reply, desk: Desk, command: Marker["command"] = null): boolean {
  const { marker, readTo } = reply;
  if (!marker || !isStanding(reply)) return false;
  const evidence = hashUpTo(one, readTo);
  const phrase = evidence === marker.evidence ? "retracted-on-review" : "retracted";
  const read = { to: readTo, posts: postsUpTo(one, readTo).length, output: marker.read?.output ?? false };
  const fields = { kind: "retracted" as const, evidence, read, findings: [], faults: [], requests: [], command };
  editReply(reply, createVoice(marker.language, desk.knowledge).say(phrase), fields, desk);
  return true;
}

export function hasLostPost(one: Case, { marker, readTo }: Reply): boolean {
  return postsUpTo(one, readTo).length < (marker?.read?.posts ?? 1);
}

/** Marks each diagnosis that the findings no longer support, and takes the mark off one that they support again. */
export function markSuperseded(replies: readonly Reply[], findings: Marker["findings"], desk: Desk): void {
  const holds = (id: string): boolean => findings.some((one) => one.id === id && one.confidence !== "possible");
  for (const reply of replies) {
    const { marker, text } = reply;
    if (!marker || marker.faults.length === 0 || !mayRewrite(reply, desk)) continue;
    const stands = marker.faults.some(holds);
    if (marker.kind === "answer" && !stands)
      editReply(reply, withBanner(text, marker, desk), { kind: "superseded" }, desk);
    else if (marker.kind === "superseded" && stands)
      editReply(reply, text.slice(text.indexOf("\n\n") + 2), { kind: "answer" }, desk);
  }
}

function withBanner(text: string, { language }: Marker, { knowledge }: Desk): string {
  return `> ${createVoice(language, knowledge).say("superseded")}\n\n${text}`;
}

/** Someone who empties their post leaves its title, which is no reason to ask them for logs. */
function isEmptied(one: Case, { marker, readTo }: Reply, draft: Draft, { knowledge }: Desk): boolean {
  if (!marker?.read?.output || draft.marker.read?.output) return false;
  return !postsUpTo(one, readTo).some(({ text }) => passesWordTest(text, knowledge));
}
