/** Diagnoses a case's evidence, and works out what its newest posts add. */
import { type DiagnoseOptions, type Diagnosis, diagnose, type Finding, type Hit } from "../../diagnose/index.ts";
import { isCommandFailure, type Line, type Reading } from "../../read/index.ts";
import type { Obstacles } from "../../reply/index.ts";
import type { Topic } from "../history/topic.ts";
import { findLanguage, listFiles, readPost } from "./reader.ts";
import { type Evidence, findAdvice, type State } from "./state.ts";

/** What the posts since the last advice add. */
export type News = {
  /** The diagnosis without them. */
  before: Diagnosis;
  /** They bring output that the case did not have. */
  hasNewOutput: boolean;
  /** They change the diagnosis or its commands. */
  hasChanged: boolean;
  obstacles: Obstacles;
};

/** The worker keeps a case's files within a million characters, which leaves room for the posts that hold them. */
const MAX_CHARACTERS = 1_100_000;

/** The case's diagnosis as it now stands. */
export function assess(state: State, topic: Topic): Diagnosis {
  const diagnosis = diagnoseEvidence(state.evidence, topic);
  const given = findAdvice(state)?.marker?.faults ?? [];
  const [lead] = given;
  const holds = diagnosis.findings.some(({ id, confidence }) => id === lead && confidence !== "possible");
  if (lead === undefined || holds) return putNewFirst(diagnosis, given);
  // Words such as "calico is fine too" can look like evidence against a cause, and are not enough to withdraw it.
  const { evidence, advisedOn } = state;
  const added = evidence.posts.filter((entry) => !advisedOn.posts.includes(entry));
  const isOnlyWords =
    evidence.setAside.get(lead) === advisedOn.setAside.get(lead) &&
    advisedOn.posts.every((entry) => evidence.posts.includes(entry)) &&
    added.every(({ hasOutput, followsChange }) => !hasOutput && !followsChange);
  return isOnlyWords ? diagnoseEvidence(advisedOn, topic) : diagnosis;
}

export function diagnoseEvidence(evidence: Evidence, topic: Topic): Diagnosis {
  const { posts, setAside, described, isFailing } = evidence;
  const texts = posts.map(({ post, isFollowUp, followsChange }) => [post.id, isFollowUp, followsChange]);
  return topic.memo(`diagnose ${JSON.stringify([texts, [...setAside], described, isFailing])}`, () => {
    const { readings, options } = prepare(evidence, topic);
    const language = findLanguage(
      posts.map(({ post }) => post),
      topic,
    );
    return { ...diagnose(readings, topic.knowledge, options), language };
  });
}

/** What `diagnose` is given. `numbers` are those of the posts that are read. */
export function prepare(
  evidence: Evidence,
  topic: Topic,
): { readings: Reading[]; options: DiagnoseOptions; numbers: number[] } {
  const posts = limitSize(evidence.posts, topic);
  const readAfter = (id: number): Reading[] =>
    readAll(
      posts.filter(({ post }) => post.id > id),
      topic,
    );
  function accepts(finding: Finding): boolean {
    const after = evidence.setAside.get(finding.id);
    return after === undefined || isProvenBy(readAfter(after), finding);
  }
  const options = { accepts, assumeFailing: evidence.isFailing, answered: new Set(evidence.described) };
  return { readings: readAll(posts, topic), options, numbers: posts.map(({ post }) => post.number) };
}

function readAll(posts: Evidence["posts"], topic: Topic): Reading[] {
  return posts.flatMap(({ post, isFollowUp, followsChange }) => {
    const [text, ...files] = readPost(post, topic, { isFollowUp });
    return [followsChange ? { ...text, followsChange } : text, ...files];
  });
}

/** The posts that fit in what one case may read: the first, and the newest. */
function limitSize(posts: Evidence["posts"], topic: Topic): Evidence["posts"] {
  const sizes = posts.map(({ post }) =>
    listFiles(post, topic).reduce(
      (sum, file) => sum + (file.state === "read" ? file.text.length : 0),
      post.text.length,
    ),
  );
  let total = sizes.reduce((sum, size) => sum + size, 0);
  return posts.filter((_, at) => {
    if (at === 0 || at === posts.length - 1 || total <= MAX_CHARACTERS) return true;
    total -= sizes[at] ?? 0;
    return false;
  });
}

/** A newer pod table shows that something still fails, but not why, so it does not prove a cause by itself. */
function isProvenBy(later: readonly Reading[], { confidence, proof }: Finding): boolean {
  const rows = new Set(later.flatMap(listRows));
  const isFresh = ({ line, form }: Hit, at: number): boolean =>
    form !== "said" && (at === 0 || !rows.has(line)) && later.some(({ blockOf }) => blockOf.has(line));
  return confidence === "confirmed" && proof.hits.some(isFresh);
}

/** Of two separate faults, the one that was found later leads. `given` are those of the last advice. */
function putNewFirst(diagnosis: Diagnosis, given: readonly string[]): Diagnosis {
  const [first, second] = diagnosis.faults;
  if (!first || !second || !given.includes(first.id) || given.indexOf(second.id) > 0) return diagnosis;
  const findings = diagnosis.findings.toSorted((a, b) => Number(b.id === second.id) - Number(a.id === second.id));
  return { ...diagnosis, faults: [second, first], findings };
}

export function readNews(state: State, diagnosis: Diagnosis, topic: Topic): News {
  const { evidence, advisedOn, unanswered } = state;
  const before = diagnoseEvidence(advisedOn, topic);
  const earlierLines = readAll(advisedOn.posts, topic).flatMap(({ blocks }) => blocks.flatMap(({ lines }) => lines));
  const known = new Set(earlierLines.map(({ text }) => text));
  const fresh = evidence.posts.filter((entry) => unanswered.some(({ post }) => post === entry.post));
  const readings = readAll(fresh, topic);
  const hasNewOutput = readings.flatMap(listOutput).some(({ text }) => !known.has(text) && !isCommandFailure(text));
  const hasChanged = outline(before) !== outline(diagnosis);
  const failed = readings.flatMap(({ failedCommands }) => failedCommands.map(({ text }) => text));
  const files = fresh.flatMap(({ post }) => listFiles(post, topic));
  const isRead = files.every((file) => file.state === "read");
  const obstacles = {
    screenshot: !hasNewOutput && !hasChanged && isRead && readings.some(({ screenshots }) => screenshots > 0),
    failedCommands: hasChanged && hasNewOutput ? [] : failed.filter((text) => !known.has(text)),
    files,
    skippedPosts: limitSize(evidence.posts, topic).length < evidence.posts.length,
  };
  return { before, hasNewOutput, hasChanged, obstacles };
}

/** The lines of output whose kind or command is known. */
function listOutput(reading: Reading): Line[] {
  const output = reading.blocks.filter(
    ({ kind, evidence, command }) => kind === "output" && (evidence.length > 0 || command),
  );
  return [...output.flatMap(({ lines }) => lines), ...listRows(reading)];
}

function listRows({ tables }: Reading): Line[] {
  return tables.flatMap(({ rows }) => rows.map(({ line }) => line));
}

function outline({ verdict, faults, state, outdated, requests }: Diagnosis): string {
  const causes = faults.map(({ id, confidence, fix }) => [id, confidence, fix.map(({ commands }) => commands)]).sort();
  const shown = state?.proof.hits.some((hit) => hit.form !== "said") ? state.id : null;
  return JSON.stringify([
    verdict,
    causes,
    faults.length > 0 || shown,
    outdated,
    requests.map(({ command }) => command),
  ]);
}
