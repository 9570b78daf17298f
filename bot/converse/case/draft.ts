import type { Diagnosis } from "../../diagnose/index.ts";
import { type Post, writeMention } from "../../forum/index.ts";
import { composeCaseReply, render } from "../../reply/index.ts";
import { type Case, hashUpTo, postsUpTo } from "../history/cases.ts";
import { completeMarker, isAside, type Marker } from "../history/marker.ts";
import { isAdvice, isStanding } from "../history/replies.ts";
import type { Topic } from "../history/topic.ts";
import { findPrevious, type Move } from "./respond.ts";
import type { State } from "./state.ts";

/** A reply's text, its marker without a key, and the post that it goes under. */
export type Draft = { text: string; marker: Marker; answers: Post };

/** More findings than a reply names. */
const MAX_FINDINGS = 4;

/** Writes the reply that makes a move, after the case's posts up to the id `upTo`. */
export function draftReply(move: Move, state: State, supportCase: Case, upTo: number, topic: Topic): Draft {
  const { diagnosis, news } = move;
  const { botName, handoverTo, profile } = topic.settings;
  const advice = state.said.filter(isAdvice);
  const turn = {
    ...move,
    ...news,
    botName,
    isAside: isAside(move.move),
    previous: move.move === "reopened" ? null : findPrevious(state),
    said: advice.flatMap(({ marker }) => marker ?? []),
    requested: advice.flatMap(
      (reply) => (isStanding(reply) && !reply.whisper && !reply.marker?.handover && reply.marker?.requests) || [],
    ),
    heard: new Set(state.unanswered.map(({ type }) => type)),
    formerTitles: topic.formerTitles,
    helper: handoverTo ? writeMention(handoverTo) : null,
  };
  const output = state.evidence.posts.some(({ hasOutput }) => hasOutput);
  const marker = completeMarker({
    ...move,
    ...(!isAside(move.move) && describeFindings(diagnosis)),
    case: supportCase.id,
    evidence: hashUpTo(supportCase, upTo),
    read: { to: upTo, posts: postsUpTo(supportCase, upTo).length, output },
    language: diagnosis.language,
    approved: state.said.length === 0 && state.evidence.isFailing,
  });
  const asked = isAside(move.move) ? state.unanswered.at(-1) : undefined;
  const answers = asked?.post ?? state.owed?.post ?? (supportCase.posts[0] as Post);
  return { text: render(composeCaseReply(turn, topic.knowledge), profile.dialect), marker, answers };
}

export function describeFindings({
  findings,
  faults,
  requests,
}: Diagnosis): Pick<Marker, "findings" | "faults" | "requests"> {
  const kept = findings.filter(({ id }, at) => at < MAX_FINDINGS || faults.some((fault) => fault.id === id));
  return {
    findings: kept.map(({ id, confidence }) => ({ id, confidence })),
    faults: faults.map(({ id }) => id),
    requests: requests.map(({ id }) => id),
  };
}
