import type { Diagnosis } from "../../diagnose/index.ts";
import { type Post, writeMention } from "../../forum/index.ts";
import { composeCaseReply, render } from "../../reply/index.ts";
import { type Assessment, assess } from "../assess/assessment.ts";
import { readNews } from "../assess/news.ts";
import { findOpening } from "../assess/opening.ts";
import { holdsOutput } from "../assess/output.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Case, hashUpTo, postsUpTo } from "../history/cases.ts";
import { completeMarker, type Marker } from "../history/marker.ts";
import { isStanding, type Reply, sinceReopening } from "../history/replies.ts";
import { chooseMove } from "./next-move.ts";

export type Draft = { text: string; marker: Marker; answers: Post };

/** Why there is nothing to say. "rejected": all that the bot has is a cause that someone called wrong. */
export type Silence = "no-failure" | "no-news" | "recovered" | "solved" | "rejected";

type Drafted = { assessment: Assessment; draft?: Draft; silence?: Silence };

/** A reply reads the posts up to the id `upTo`, answers those after `since`, and follows the `earlier` replies. */
type Position = { upTo: number; since: number; earlier: readonly Reply[] };

/** More findings than a reply names. */
const MAX_FINDINGS = 4;

/** Writes the reply that belongs at one position in a case. Its marker has no key yet. */
export function draftReply(supportCase: Case, position: Position, context: TopicContext): Drafted {
  const { upTo, since } = position;
  const { settings, knowledge } = context;
  const found = assess(supportCase, upTo, context);
  const silence = findSilence(supportCase, upTo, found, context);
  if (silence) return { assessment: found, silence };

  const earlier = sinceReopening(position.earlier);
  // A follow-up refers to the reply before it, which the poster must be able to see.
  const last = earlier.findLast(({ whisper }) => !whisper);
  const previous = last && isStanding(last) && last.state !== "edited" ? last.marker : null;
  const news = readNews(supportCase, since, found, context);
  const without = (tried: string[]): Assessment =>
    tried.length > 0 ? assess(supportCase, upTo, context, { tried }) : found;
  const withoutFirstCause = (): Diagnosis => without(found.diagnosis.faults.slice(0, 1).map(({ id }) => id)).diagnosis;
  const move = news.post && chooseMove({ diagnosis: found.diagnosis, news, earlier, previous, withoutFirstCause });
  if (!move || !news.post) return { assessment: found, silence: found.isOverruled ? "rejected" : "no-news" };
  if (found.isOverruled && move.handover !== "asked") return { assessment: found, silence: "rejected" };

  const assessment = without(found.isOverruled ? found.diagnosis.faults.map(({ id }) => id) : move.tried);
  const { diagnosis, readings } = assessment;
  const { botName, handoverTo, profile } = settings;
  const turn = {
    ...news,
    ...move,
    diagnosis,
    botName,
    previous: move.move === "reopened" ? null : previous,
    said: earlier.flatMap(({ marker }) => marker ?? []),
    shown: earlier.flatMap((reply) => (reply.whisper || !isStanding(reply) ? [] : reply.text)).join("\n"),
    formerTitles: context.formerTitles,
    helper: handoverTo ? writeMention(handoverTo) : null,
  };
  const marker = completeMarker({
    ...move,
    ...describeFindings(diagnosis),
    case: supportCase.id,
    evidence: hashUpTo(supportCase, upTo),
    faults: diagnosis.faults.map(({ id }) => id),
    read: { to: upTo, posts: postsUpTo(supportCase, upTo).length, output: holdsOutput(readings) },
    language: diagnosis.language,
  });
  const text = render(composeCaseReply(turn, knowledge), profile.dialect);
  return { assessment, draft: { text, marker, answers: news.post } };
}

function findSilence(
  supportCase: Case,
  upTo: number,
  { solution, diagnosis }: Assessment,
  context: TopicContext,
): Silence | null {
  const opening = findOpening(supportCase, context);
  if (!opening || opening.id > upTo) return "no-failure";
  if (solution) return solution.by === "output" ? "recovered" : "solved";
  if (diagnosis.verdict !== "unrelated") return null;
  return diagnosis.failure.reason === "solved" ? "solved" : "no-failure";
}

export function describeFindings({ findings, faults, requests }: Diagnosis): Pick<Marker, "findings" | "requests"> {
  const kept = findings.filter(({ id }, at) => at < MAX_FINDINGS || faults.some((fault) => fault.id === id));
  return { findings: kept.map(({ id, confidence }) => ({ id, confidence })), requests: requests.map(({ id }) => id) };
}
