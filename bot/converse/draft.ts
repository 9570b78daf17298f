import { type Diagnosis, isSaidToBeSolved } from "../diagnose/index.ts";
import type { Post } from "../forum/index.ts";
import { writeCaseReply } from "../reply/index.ts";
import { type Assessment, assess, findOpening, findRejected, hasRecovered, holdsOutput } from "./assess.ts";
import { type Case, hashUpTo, postsUpTo } from "./cases.ts";
import { isStanding, type Reply } from "./history.ts";
import { completeMarker, type Marker } from "./marker.ts";
import { readNews } from "./news.ts";
import { MOST_REPLIES } from "./restraint.ts";
import type { Desk } from "./topic.ts";

export type Draft = { text: string; marker: Marker; answers: Post };

/** Why there is nothing to say. "rejected": all that the bot has is a cause that someone called wrong. */
export type Silence = "no-failure" | "no-news" | "recovered" | "solved" | "rejected";

export type Drafted = { assessment: Assessment } & (
  | { draft: Draft; silence?: undefined }
  | { draft?: undefined; silence: Silence }
);

type Place = {
  /** The id of the last post to read. */
  upTo: number;
  /** Posts up to this one are no reason to speak. */
  since: number;
  /** The replies that come before this one. */
  earlier: readonly Reply[];
};

/** Enough for any reply, and keeps a marker short. */
const MOST_FINDINGS = 8;

/** Writes the reply that belongs at one place in a case. Its marker has no key yet. */
export function draftReply(one: Case, { upTo, since, earlier }: Place, desk: Desk): Drafted {
  const assessment = assess(one, upTo, desk);
  const { diagnosis, readings } = assessment;
  const opening = findOpening(one, desk);
  if (opening && hasRecovered(one, assessment, desk)) return { assessment, silence: "recovered" };
  if (!opening || opening.id > upTo) return { assessment, silence: "no-failure" };
  if (diagnosis.verdict === "unrelated")
    return { assessment, silence: isSaidToBeSolved(readings, desk.knowledge) ? "solved" : "no-failure" };
  const news = readNews(one, since, assessment, desk);
  if (!news.post) return { assessment, silence: "no-news" };

  const rejected = findRejected(one, desk);
  const isOverruled = (id: string): boolean =>
    rejected.has(id) &&
    !holdsOutput(assessment.posts.filter((post) => post.id > (rejected.get(id) ?? 0)).flatMap(desk.reader.read));
  if (diagnosis.faults.some(({ id }) => isOverruled(id))) return { assessment, silence: "rejected" };

  // A follow-up leans on the reply before it, which the poster must be able to see.
  const last = earlier.findLast((reply) => !reply.whisper && reply.marker?.kind !== "retracted");
  const previous = last && isStanding(last) && last.state !== "edited" ? last.marker : null;
  const isLast = earlier.filter(({ unprompted }) => unprompted).length >= MOST_REPLIES - 1;
  const { text, isSummary } = writeCaseReply(
    { diagnosis, previous, isLast, ...news, botName: desk.settings.botName },
    desk.knowledge,
  );
  const marker = completeMarker({
    ...describeFindings(diagnosis),
    kind: "answer",
    key: "",
    case: one.id,
    evidence: hashUpTo(one, upTo),
    faults: diagnosis.faults.map(({ id }) => id),
    read: { to: upTo, posts: postsUpTo(one, upTo).length, output: holdsOutput(readings) },
    language: diagnosis.language,
    summary: isSummary,
    command: null,
    revision: desk.knowledge.revision,
  });
  return { assessment, draft: { text, marker, answers: news.post } };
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

export function isSameDiagnosis(a: Marker["findings"], b: Marker["findings"]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
