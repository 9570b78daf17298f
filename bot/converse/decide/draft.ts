import { type Diagnosis, isSaidToBeSolved } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { render, writeCaseReply } from "../../reply/index.ts";
import { type Assessment, assess, findOpening, findRejected, hasRecovered, holdsOutput } from "../assess/assessment.ts";
import { readNews } from "../assess/news.ts";
import type { Context } from "../assess/reader.ts";
import { type Case, hashUpTo, postsUpTo } from "../history/cases.ts";
import { completeMarker, type Marker } from "../history/marker.ts";
import { isStanding, type Reply } from "../history/replies.ts";

export type Draft = { text: string; marker: Marker; answers: Post };

/** Why there is nothing to say. "rejected": all that the bot has is a cause that someone called wrong. */
export type Silence = "no-failure" | "no-news" | "recovered" | "solved" | "rejected";

type Drafted = { assessment: Assessment; draft?: Draft; silence?: Silence };

/** A reply reads the posts up to the id `upTo`, answers those after `since`, and follows the `earlier` replies. */
type Position = { upTo: number; since: number; earlier: readonly Reply[] };

export const MOST_REPLIES = 3;
/** Enough for any reply, and keeps a marker short. */
const MOST_FINDINGS = 8;

/** Writes the reply that belongs at one position in a case. Its marker has no key yet. */
export function draftReply(one: Case, { upTo, since, earlier }: Position, context: Context): Drafted {
  const assessment = assess(one, upTo, context);
  const { diagnosis, readings } = assessment;
  const opening = findOpening(one, context);
  if (opening && hasRecovered(one, assessment, context)) return { assessment, silence: "recovered" };
  if (!opening || opening.id > upTo) return { assessment, silence: "no-failure" };
  if (diagnosis.verdict === "unrelated")
    return { assessment, silence: isSaidToBeSolved(readings, context.knowledge) ? "solved" : "no-failure" };
  const news = readNews(one, since, assessment, context);
  if (!news.post) return { assessment, silence: "no-news" };

  const rejected = findRejected(one, context);
  const isOverruled = (id: string): boolean =>
    rejected.has(id) &&
    !holdsOutput(assessment.posts.filter((post) => post.id > (rejected.get(id) ?? 0)).flatMap(context.reader.read));
  if (diagnosis.faults.some(({ id }) => isOverruled(id))) return { assessment, silence: "rejected" };

  // A follow-up refers to the reply before it, which the poster must be able to see.
  const last = earlier.findLast((reply) => !reply.whisper && reply.marker?.kind !== "retracted");
  const previous = last && isStanding(last) && last.state !== "edited" ? last.marker : null;
  const isLast = earlier.filter(({ unprompted }) => unprompted).length >= MOST_REPLIES - 1;
  const { botName, profile } = context.settings;
  const { document, isSummary } = writeCaseReply({ diagnosis, previous, isLast, ...news, botName }, context.knowledge);
  const marker = completeMarker({
    ...describeFindings(diagnosis),
    case: one.id,
    evidence: hashUpTo(one, upTo),
    faults: diagnosis.faults.map(({ id }) => id),
    read: { to: upTo, posts: postsUpTo(one, upTo).length, output: holdsOutput(readings) },
    language: diagnosis.language,
    summary: isSummary,
    revision: context.knowledge.revision,
  });
  return { assessment, draft: { text: render(document, profile.dialect), marker, answers: news.post } };
}

export function describeFindings({ findings, requests }: Diagnosis): Pick<Marker, "findings" | "requests"> {
  return {
    findings: findings.slice(0, MOST_FINDINGS).map(({ id, confidence }) => ({ id, confidence })),
    requests: requests.map(({ id }) => id),
  };
}

/** The diagnosis that a reply gives, with how sure it is of each cause. */
export function listFaults(marker: Pick<Marker, "findings" | "faults"> | null | undefined): Marker["findings"] {
  return marker?.findings.filter(({ id }) => marker.faults.includes(id)) ?? [];
}
