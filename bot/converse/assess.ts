import {
  type DiagnoseOptions,
  type Diagnosis,
  diagnose,
  type Finding,
  gatherFacts,
  isFailingPod,
  showsFailure,
} from "../diagnose/index.ts";
import type { Post } from "../forum/index.ts";
import { isWatched, type Language } from "../knowledge/index.ts";
import { type Block, isProgramLine, type Line, type Reading, type Row } from "../read/index.ts";
import { type Case, postsUpTo } from "./cases.ts";
import type { Desk } from "./topic.ts";

/** What a case's posts show, up to one of them. */
export type Assessment = {
  /** The posts that were read, which are all unless the case is too long. */
  posts: Post[];
  readings: Reading[];
  options: DiagnoseOptions;
  diagnosis: Diagnosis;
};

export function assess(one: Case, upTo: number, desk: Desk): Assessment {
  const posts = desk.reader.fit(postsUpTo(one, upTo));
  const readings = posts.flatMap(desk.reader.read);
  const options = {
    wasFailing: one.replies.some(({ readTo, marker }) => readTo < upTo && marker?.kind !== "retracted"),
    accepts: createJudge(one, posts, desk),
  };
  const diagnosis = { ...diagnose(readings, desk.knowledge, options), language: findLanguage(readings, desk) };
  return { posts, readings, options, diagnosis };
}

/** A post with no prose takes its topic's language. */
export function findLanguage(readings: readonly Reading[], { thread, reader }: Desk): Language {
  const spoken = (texts: readonly Reading[]): Language | null | undefined =>
    texts.find(({ language, origin }) => language && origin === "post")?.language;
  return spoken(readings) ?? spoken(thread.posts.slice(0, 1).flatMap(reader.read)) ?? "en";
}

/** The opener's first post; for anyone else, the first whose own pasted output shows a failure. */
export function findOpening(one: Case, { reader, knowledge }: Desk): Post | undefined {
  if (one.isOpener) return one.posts[0];
  return reader.fit(one.posts).find((post) => {
    const readings = reader.read(post);
    const isOwn = (line: Line, block: Block): boolean =>
      isOutput(block) && !mayBeAdvice(line, block) && !reader.isBorrowed(line.text, post);
    return holdsOutput(readings) && readings.some(({ onTopic }) => onTopic) && showsFailure(readings, knowledge, isOwn);
  });
}

export function holdsOutput(readings: readonly Reading[]): boolean {
  return readings.some(({ blocks }) => blocks.some(isOutput));
}

/** Whether a later table shows every watched pod ready, with no error in or after its post. */
export function hasRecovered(one: Case, { posts, readings }: Assessment, { reader, knowledge }: Desk): boolean {
  const isOurs = (row: Row): boolean => row.table === "pods" && isWatched(row.role, knowledge);
  const rowsOf = (post: Post): Row[] =>
    reader.read(post).flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.filter(isOurs)));
  const at = posts.findLastIndex((post) => rowsOf(post).length > 0);
  if (at < 1 || gatherFacts(readings, knowledge).rows.filter(isOurs).some(isFailingPod)) return false;
  const since = posts.slice(at).flatMap(reader.read);
  if (showsFailure(since, knowledge, (_, block) => isOutput(block))) return false;
  if (diagnose(since, knowledge).verdict === "diagnosed") return false;

  // Ready pods are no news where they never failed and the bot asked to see them: the errors still stand.
  const wasAsked = one.replies
    .findLast(({ readTo }) => readTo < (posts[at] as Post).id)
    ?.marker?.requests.some((id) => knowledge.evidence.get(id)?.rows_of?.some((role) => isWatched(role, knowledge)));
  const neverFailed = !posts.flatMap(rowsOf).some(isFailingPod);
  return !(wasAsked && neverFailed && showsFailure(readings, knowledge, (_, block) => isOutput(block)));
}

/** The causes that someone has called wrong, each with the last post that its reply had read. */
export function findRejected(one: Case, { orders }: Desk): Map<string, number> {
  const markers = [
    ...orders.flatMap((order) => (order.name === "wrong" && order.case === one.id ? order.marker : null) ?? []),
    ...one.replies.flatMap(({ marker }) => (marker?.kind === "withdrawn" ? marker : [])),
  ];
  return new Map(markers.flatMap(({ faults, read }) => faults.map((id) => [id, read?.to ?? 0] as const)));
}

/** Once later posts have come, a rejected cause makes way for others, unless those posts confirm it afresh. */
function createJudge(one: Case, posts: readonly Post[], desk: Desk): (finding: Finding) => boolean {
  const rejected = findRejected(one, desk);
  return ({ id, confidence, proof }) => {
    const readTo = rejected.get(id);
    if (readTo === undefined) return true;
    const later = posts.filter((post) => post.id > readTo).flatMap(desk.reader.read);
    if (!holdsOutput(later)) return true;
    const isFresh = ({ line }: { line: Line }): boolean => later.some(({ blockOf }) => blockOf.has(line));
    return confidence === "confirmed" && proof.hits.some(isFresh);
  };
}

/** A lone sentence that holds a program's message is read as output, but is as likely a volunteer's hint. */
function mayBeAdvice({ text, fence }: Line, { command, lines }: Block): boolean {
  return fence === 0 && !command && lines.length === 1 && /^[A-Z]\w* /.test(text) && !isProgramLine(text);
}

function isOutput(block: Block): boolean {
  return block.kind === "output";
}
