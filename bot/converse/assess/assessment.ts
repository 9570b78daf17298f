import { type DiagnoseOptions, type Diagnosis, diagnose, type Finding, type Hit } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import type { Language } from "../../knowledge/index.ts";
import type { Reading } from "../../read/index.ts";
import { type Case, postsUpTo } from "../history/cases.ts";
import type { Marker } from "../history/marker.ts";
import { holdsOutput } from "./output.ts";
import type { TopicContext } from "./reader.ts";
import { type Ending, findEnding } from "./solved.ts";

/** What a case's posts show, up to one of them. */
export type Assessment = Ending & {
  /** The posts that were read, which are all unless the case is too long. */
  posts: Post[];
  /** Of the posts that still count. */
  readings: Reading[];
  options: DiagnoseOptions;
  diagnosis: Diagnosis;
  /** All that the bot has is a cause that someone called wrong, and no output has come since. */
  isOverruled: boolean;
};

type Options = {
  /** Causes to leave out, because their fixes did not help. */
  tried?: readonly string[];
  /** Also count the reply to the last post, to get the case as that reply left it. */
  afterReply?: boolean;
};

export function assess(
  supportCase: Case,
  upTo: number,
  context: TopicContext,
  { tried = [], afterReply }: Options = {},
): Assessment {
  const { reader, knowledge, record } = context;
  const posts = reader.fit(postsUpTo(supportCase, upTo));
  const ending = findEnding(supportCase, posts, context);
  const current = dropOutdated(posts, ending, context);
  const readings = current.flatMap(reader.read);
  const live = supportCase.replies.filter(({ marker }) => marker?.kind !== "retracted");
  const earlier = live.filter(({ readTo }) => readTo < upTo || (afterReply && readTo === upTo));
  const hasOutputAfter = (id: number): boolean => holdsOutput(readAfter(id, posts, context));
  const rejected = [...findRejected(supportCase, context)];
  const setAside = new Map([
    ...rejected.filter(([, readTo]) => hasOutputAfter(readTo)),
    ...findDismissed(
      earlier.flatMap(({ marker }) => marker ?? []),
      current,
      context,
    ),
    ...tried.map((id) => [id, upTo] as const),
  ]);
  const isApproved = record.approved === supportCase.id || supportCase.replies.some(({ marker }) => marker?.approved);
  const isKnown = earlier.length > 0 || isApproved || supportCase.isMoved === true || ending.relapse !== undefined;
  const options = {
    assumeFailing: isKnown && posts.length > 0,
    accepts: (finding: Finding) => isProvenAfter(setAside.get(finding.id), finding, posts, context),
    answered: findAnswered(supportCase, current, context),
  };
  const found = diagnose(readings, knowledge, options);
  const all = posts.flatMap(reader.read);
  const diagnosis = {
    ...putNewFirst(found, earlier.at(-1)?.marker?.faults ?? []),
    language: findLanguage(all, context),
    secrets: [...new Set([...found.secrets, ...all.flatMap(({ secrets }) => secrets)])],
  };
  const isOverruled = rejected.some(([id]) => !setAside.has(id) && found.faults.some((fault) => fault.id === id));
  return { ...ending, posts, readings, options, diagnosis, isOverruled };
}

/** A post with no prose takes its topic's language. */
export function findLanguage(readings: readonly Reading[], { thread, reader }: TopicContext): Language {
  const spoken = (texts: readonly Reading[]): Language | null | undefined =>
    texts.find(({ language, origin }) => language && origin === "post")?.language;
  return spoken(readings) ?? spoken(thread.posts.slice(0, 1).flatMap(reader.read)) ?? "en";
}

/** The causes that someone has called wrong, each with the last post that its reply had read. */
export function findRejected(supportCase: Case, { commands }: TopicContext): Map<string, number> {
  const markers = [
    ...commands.flatMap(({ name, case: id, marker }) => (name === "wrong" && id === supportCase.id && marker) || []),
    ...supportCase.replies.flatMap(({ marker }) => (marker?.kind === "withdrawn" ? marker : [])),
  ];
  return new Map([
    ...(supportCase.restriction?.withdrawn ?? []).map((id) => [id, supportCase.posts[0]?.id ?? 0] as const),
    ...markers.flatMap(({ faults, read }) => faults.map((id) => [id, read?.to ?? 0] as const)),
  ]);
}

/** Leaves out what came before a relapse or before a change that no output shows, and what was pasted by mistake. */
function dropOutdated(posts: readonly Post[], { relapse }: Ending, { reader }: TopicContext): Post[] {
  let kept: Post[] = [];
  for (const post of posts) {
    const says = kept.length > 0 ? reader.says(post) : new Set();
    const readings = reader.read(post);
    const isBare = !holdsOutput(readings);
    if (post === relapse || (says.has("moved-on") && isBare)) kept = [];
    const isCorrection = says.has("wrong-paste");
    const mistaken = isCorrection
      ? (kept.findLast((earlier) => holdsOutput(reader.read(earlier))) ?? kept.at(-1))
      : undefined;
    kept = [...kept.filter((earlier) => earlier !== mistaken), post];
  }
  return kept;
}

/** The causes that the bot has given up, or that the author says are fixed or wrong, each with the last post before. */
function findDismissed(said: readonly Marker[], posts: readonly Post[], { reader }: TopicContext): [string, number][] {
  const dismissed = said.flatMap(({ tried, read }) => tried.map((id): [string, number] => [id, read?.to ?? 0]));
  for (const post of said.length > 0 ? posts : []) {
    const { faults = [], findings = [], read } = said.findLast(({ read }) => read && read.to < post.id) ?? {};
    // Doubt alone does not undo what a program printed.
    const isProven = findings.some(({ id, confidence }) => id === faults[0] && confidence === "confirmed");
    const isDisputed = reader.says(post).has("disagrees") && (!isProven || holdsOutput(reader.read(post)));
    if (read && faults[0] && (reader.says(post).has("moved-on") || isDisputed))
      dismissed.push([faults[0], post.id - 1]);
  }
  return dismissed;
}

/** A cause that was set aside comes back only if later output confirms it. */
function isProvenAfter(
  id: number | undefined,
  finding: Finding,
  posts: readonly Post[],
  context: TopicContext,
): boolean {
  if (id === undefined) return true;
  const later = readAfter(id, posts, context);
  // A newer pod table shows that something still fails, but not why.
  const rows = new Set(later.flatMap(({ tables }) => tables.flatMap((table) => table.rows.map(({ line }) => line))));
  const isFresh = ({ line, form }: Hit, at: number): boolean =>
    form !== "said" && (at === 0 || !rows.has(line)) && later.some(({ blockOf }) => blockOf.has(line));
  return finding.confidence === "confirmed" && finding.proof.hits.some(isFresh);
}

function readAfter(id: number, posts: readonly Post[], { reader }: TopicContext): Reading[] {
  return posts.filter((post) => post.id > id).flatMap(reader.read);
}

/** The evidence that the author has described in words, in answer to a reply. */
function findAnswered({ replies }: Case, posts: readonly Post[], { reader }: TopicContext): Set<string> {
  const answered = posts.flatMap((post) => {
    const asked = replies.findLast(({ readTo }) => readTo < post.id)?.marker?.requests;
    // Output beside the words shows for itself which command was run.
    if (!asked || holdsOutput(reader.read(post))) return [];
    return reader.reports(post).flatMap((id) => (id === "empty" ? asked.slice(0, 1) : id));
  });
  return new Set(answered);
}

/** Of two separate faults, the one that was found later leads. `given` are those of the last reply. */
function putNewFirst(diagnosis: Diagnosis, given: readonly string[]): Diagnosis {
  const [first, second] = diagnosis.faults;
  if (!first || !second || !given.includes(first.id) || given.indexOf(second.id) > 0) return diagnosis;
  const findings = diagnosis.findings.toSorted((a, b) => Number(b.id === second.id) - Number(a.id === second.id));
  return { ...diagnosis, faults: [second, first], findings };
}
