import { passesWordTest } from "../../read/index.ts";
import { createVoice } from "../../reply/index.ts";
import type { Assessment } from "../assess/assessment.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Case, hashUpTo, postsUpTo } from "../history/cases.ts";
import { shortHash } from "../history/hash.ts";
import { REPLACEMENT } from "../history/keys.ts";
import type { Marker } from "../history/marker.ts";
import { isReplacement, isStanding, type Reply } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import { editReply, type WantedReply, withReplies } from "./decision.ts";
import { type Draft, draftReply } from "./draft.ts";

type Command = Marker["command"];

/** Writes replies again from their posts as they now are, and returns those that change. */
export function reviseReplies(
  supportCase: Case,
  replies: Reply[],
  context: TopicContext,
  command: Command = null,
): WantedReply[] {
  const revised: WantedReply[] = [];
  for (const reply of replies) revised.push(...revise(withReplies(supportCase, revised), reply, context, command));
  return revised;
}

function revise(supportCase: Case, reply: Reply, context: TopicContext, command: Command): WantedReply[] {
  // A reply that takes another's place cannot refer to earlier ones, which could not be corrected either.
  const standsAlone = isReplacement(reply) || !isEditable(reply);
  const earlier = supportCase.replies.filter(({ readTo }) => readTo < reply.readTo);
  const since = earlier.findLast(({ marker }) => marker?.kind !== "retracted")?.readTo ?? 0;
  const hasPosts = postsUpTo(supportCase, reply.readTo).some(({ id }) => id > since);
  const start = standsAlone && hasPosts ? { since: 0, earlier: [] } : { since, earlier };
  const { draft, silence } = draftReply(supportCase, { upTo: reply.readTo, ...start }, context);
  const kind = reply.marker?.kind;
  // A withdrawn reply quotes nothing, and comes back only with another cause.
  if (kind === "withdrawn" && !draft?.marker.faults.length) return [];
  // The reply may be what solved it. One that was called wrong has had its answer, even if it could not be edited.
  if ((silence === "solved" || (silence === "rejected" && standsAlone)) && !hasLostPost(supportCase, reply)) return [];
  if (silence === "recovered" && reply.marker?.evidence === hashUpTo(supportCase, reply.readTo)) return [];
  if (!draft || isEmptied(supportCase, reply, draft, context))
    return retractReply(supportCase, reply, context, command);
  if (!mayRewrite(reply, context))
    return hasLostPost(supportCase, reply) ? retractReply(supportCase, reply, context, command) : [];

  const isSuperseded = kind === "superseded" && reply !== supportCase.replies.at(-1) && draft.marker.faults.length > 0;
  const text = isSuperseded ? withBanner(draft.text, draft.marker, context) : draft.text;
  const { faults, requests, approved } = reply.marker as Marker;
  const saysSame =
    kind !== "retracted" && `${faults} ${requests}` === `${draft.marker.faults} ${draft.marker.requests}`;
  if (shortHash(text) === reply.hash || (standsAlone && saysSame)) return [];
  const fields: Partial<Marker> = { ...draft.marker, kind: isSuperseded ? "superseded" : "answer", command, approved };
  return rewrite(supportCase, reply, text, fields, context);
}

/** Edits a reply. Where the forum forbids that, the case's last reply is replaced by a new one, once. */
function rewrite(supportCase: Case, reply: Reply, text: string, fields: Partial<Marker>, topic: Topic): WantedReply[] {
  if (isEditable(reply)) return editReply(reply, text, fields);
  if (isReplacement(reply) || reply !== supportCase.replies.at(-1) || reply.state !== "own") return [];
  const notice = createVoice(reply.marker?.language ?? "en", topic.knowledge).say("cannot-edit");
  const place = { key: REPLACEMENT + reply.key, post: null, replyTo: reply.post?.number ?? reply.replyTo };
  return editReply({ ...reply, ...place, state: "planned" }, `${notice}\n\n${text}`, fields);
}

export function isEditable({ post }: Reply): boolean {
  return post?.editable !== false;
}

/** Replaces a reply with one line that quotes nothing. */
export function retractReply(supportCase: Case, reply: Reply, topic: Topic, command: Command = null): WantedReply[] {
  const { marker, readTo } = reply;
  if (!marker || !isStanding(reply)) return [];
  const evidence = hashUpTo(supportCase, readTo);
  const phrase = evidence === marker.evidence ? "retracted-on-review" : "retracted";
  const read = { to: readTo, posts: postsUpTo(supportCase, readTo).length, output: marker.read?.output ?? false };
  const fields = { kind: "retracted" as const, evidence, read, findings: [], faults: [], requests: [], command };
  return rewrite(supportCase, reply, createVoice(marker.language, topic.knowledge).say(phrase), fields, topic);
}

/** Marks each diagnosis that the findings no longer support, and unmarks one that they support again. */
export function markSuperseded(replies: readonly Reply[], findings: Marker["findings"], topic: Topic): WantedReply[] {
  const holds = (id: string): boolean =>
    findings.some((finding) => finding.id === id && finding.confidence !== "possible");
  return replies.flatMap((reply) => {
    const { marker, text } = reply;
    if (!marker || marker.faults.length === 0 || !mayRewrite(reply, topic) || !isEditable(reply)) return [];
    const stands = marker.faults.some(holds);
    if (marker.kind === "answer" && !stands)
      return editReply(reply, withBanner(text, marker, topic), { kind: "superseded" });
    if (marker.kind !== "superseded" || !stands) return [];
    return editReply(reply, text.slice(text.indexOf("\n\n") + 2), { kind: "answer" });
  });
}

/** A diagnosis whose fix worked was right, so a later failure does not mark it as superseded. */
export function listRepliesSinceLastFix(
  { replies }: Case,
  { posts, relapse }: Assessment,
  { reader }: TopicContext,
): Reply[] {
  const change = posts.slice(1).findLast((post) => post === relapse || reader.says(post).has("moved-on"));
  return replies.filter(({ readTo }) => readTo >= (change?.id ?? 0));
}

/** In whisper mode the bot adds nothing to what the public can see. */
export function mayRewrite({ whisper, state }: Reply, { settings }: Topic): boolean {
  return state === "own" && (whisper || settings.mode !== "whisper");
}

export function hasLostPost(supportCase: Case, { marker, readTo }: Reply): boolean {
  return postsUpTo(supportCase, readTo).length < (marker?.read?.posts ?? 1);
}

function withBanner(text: string, { language }: Marker, { knowledge }: Topic): string {
  return `> ${createVoice(language, knowledge).say("superseded")}\n\n${text}`;
}

/** Someone who empties their post leaves its title, which is no reason to ask them for logs. */
function isEmptied(supportCase: Case, { marker, readTo }: Reply, draft: Draft, { knowledge }: Topic): boolean {
  if (!marker?.read?.output || draft.marker.read?.output) return false;
  return !postsUpTo(supportCase, readTo).some(({ text }) => passesWordTest(text, knowledge));
}
