import type { DiagnoseOptions, Diagnosis } from "../../diagnose/index.ts";
import { diagnose, gatherFacts, isFailingPod, showsFailure } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { isWatched, type Language } from "../../knowledge/index.ts";
import { type Block, isProgramLine, type Line, type Reading, type Row } from "../../read/index.ts";
import { type Case, postsUpTo } from "../history/cases.ts";
import type { Context } from "./reader.ts";

/** What a case's posts show, up to one of them. */
export type Assessment = {
  /** The posts that were read, which are all unless the case is too long. */
  posts: Post[];
  readings: Reading[];
  options: DiagnoseOptions;
  diagnosis: Diagnosis;
};

export function assess(one: Case, upTo: number, context: Context): Assessment {
  const posts = context.reader.fit(postsUpTo(one, upTo));
  const readings = posts.flatMap(context.reader.read);
  const options = {
    wasFailing: one.replies.some(({ readTo, marker }) => readTo < upTo && marker?.kind !== "retracted"),
    accepts: createFindingFilter(one, posts, context),
  };
  const diagnosis = { ...diagnose(readings, context.knowledge, options), language: findLanguage(readings, context) };
  return { posts, readings, options, diagnosis };
}

/** A post with no prose takes its topic's language. */
export function findLanguage(readings: readonly Reading[], { thread, reader }: Context): Language {
  const spoken = (texts: readonly Reading[]): Language | null | undefined =>
    texts.find(({ language, origin }) => language && origin === "post")?.language;
  return spoken(readings) ?? spoken(thread.posts.slice(0, 1).flatMap(reader.read)) ?? "en";
}

/** The opener's first post; for anyone else, the first whose own pasted output shows a failure. */
export function findOpening(one: Case, { reader, knowledge }: Context): Post | undefined {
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
export function hasRecovered(one: Case, { posts, readings }: Assessment, { reader, knowledge }: Context): boolean {
  const isOurs = (row: Row): boolean => row.table === "pods" && isWatched(row.role, knowledge);
  const rowsOf = (post: Post): Row[] =>
    reader.read(post).flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.filter(isOurs)));
  const at = posts.findLastIndex((post) => rowsOf(post).length > 0);
  if (at < 1 || gatherFacts(readings, knowledge).rows.filter(isOurs).some(isFailingPod)) return false;
  const since = posts.slice(at).flatMap(reader.read);
  if (showsFailure(since, knowledge, (_, block) => isOutput(block))) return false;
  if (diagnose(since, knowledge).verdict === "diagnosed") return false;

  // If the pods never failed and the bot asked to see them, their being ready does not clear the errors.
  const wasAsked = one.replies
    .findLast(({ readTo }) => readTo < (posts[at] as Post).id)
    ?.marker?.requests.some((id) => knowledge.evidence.get(id)?.rows_of?.some((role) => isWatched(role, knowledge)));
  const neverFailed = !posts.flatMap(rowsOf).some(isFailingPod);
  return !(wasAsked && neverFailed && showsFailure(readings, knowledge, (_, block) => isOutput(block)));
}

/** The causes that someone has called wrong, each with the last post that its reply had read. */
export function findRejected(one: Case, { commands }: Context): Map<string, number> {
  const markers = [
    ...commands.flatMap(({ name, case: id, marker }) => (name === "wrong" && id === one.id && marker) || []),
    ...one.replies.flatMap(({ marker }) => (marker?.kind === "withdrawn" ? marker : [])),
  ];
  return new Map(markers.flatMap(({ faults, read }) => faults.map((id) => [id, read?.to ?? 0] as const)));
}

/** Once later posts bring output, a rejected cause is left out unless that output confirms it. */
function createFindingFilter(one: Case, posts: readonly Post[], context: Context): DiagnoseOptions["accepts"] {
  const rejected = findRejected(one, context);
  return ({ id, confidence, proof }) => {
    const readTo = rejected.get(id);
    if (readTo === undefined) return true;
    const later = posts.filter((post) => post.id > readTo).flatMap(context.reader.read);
    if (!holdsOutput(later)) return true;
    const isFresh = ({ line }: { line: Line }): boolean => later.some(({ blockOf }) => blockOf.has(line));
    return confidence === "confirmed" && proof.hits.some(isFresh);
  };
}

/** One sentence that quotes a program's message may be a volunteer's hint, not their own output. */
function mayBeAdvice({ text, fence }: Line, { command, lines }: Block): boolean {
  return fence === 0 && !command && lines.length === 1 && /^[A-Z]\w* /.test(text) && !isProgramLine(text);
}

function isOutput(block: Block): boolean {
  return block.kind === "output";
}
