import type { Diagnosis } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { isCommandFailure, type Line, type Reading } from "../../read/index.ts";
import { createVoice, type Obstacles } from "../../reply/index.ts";
import { type Case, postsUpTo } from "../history/cases.ts";
import { type Assessment, assess } from "./assessment.ts";
import { holdsOutput } from "./output.ts";
import type { TopicContext } from "./reader.ts";
import type { Statement } from "./statements.ts";

/** What the posts after a given one add to a case. */
export type News = {
  /** The diagnosis without them. */
  before: Diagnosis;
  /** They bring output that is new, or they change the diagnosis. */
  hasEvidence: boolean;
  /** They change the diagnosis, or bring a kind of evidence that the case lacked. */
  isProgress: boolean;
  /** The evidence that they describe in words. */
  described: string[];
  says: ReadonlySet<Statement>;
  /** They open a case again that had been solved. */
  isRelapse: boolean;
  obstacles: Obstacles;
  /** The post to answer under. Undefined when there is no new post. */
  post: Post | undefined;
};

export function readNews(supportCase: Case, since: number, now: Assessment, context: TopicContext): News {
  const { reader } = context;
  const earlier = assess(supportCase, since, context, { afterReply: true });
  const before = earlier.diagnosis;
  const known = new Set(earlier.readings.flatMap(({ blocks }) => blocks.flatMap(({ lines }) => lines.map(textOf))));
  const isNew = ({ text }: Line): boolean => !known.has(text);
  const fresh = now.posts.filter(({ id }) => id > since);
  const bringsOutput = (post: Post): boolean =>
    reader.read(post).some((text) => listEvidence(text).some((line) => isNew(line) && !isCommandFailure(line.text)));

  // A message quoted in a sentence, or a stated version, counts as evidence only if it changes the diagnosis.
  const hasChanged = outline(before) !== outline(now.diagnosis);
  const telling = fresh.findLast(bringsOutput);
  const hasEvidence = telling !== undefined || hasChanged;
  const readings = fresh.flatMap(reader.read);
  const files = fresh.flatMap(reader.files);
  const isRead = files.every(({ state }) => state === "read");
  const notice = createVoice(now.diagnosis.language, context.knowledge).say("only-screenshot");
  const isTold = supportCase.replies.some(({ readTo, text }) => readTo <= since && text.includes(notice));
  const obstacles = {
    screenshot: !hasEvidence && !isTold && isRead && readings.some(({ screenshots }) => screenshots > 0),
    failedCommands: hasChanged ? [] : readings.flatMap((text) => text.failedCommands.filter(isNew).map(textOf)),
    files,
    skippedPosts: now.posts.length < postsUpTo(supportCase, now.posts.at(-1)?.id ?? 0).length,
  };
  const isPasted = (post: Post): boolean =>
    post.uploads.length > 0 || holdsOutput(reader.read(post)) || reader.read(post).some((text) => text.screenshots > 0);
  const speaking = fresh.filter((post) => post !== supportCase.posts[0] && reader.says(post).size > 0);
  return {
    before,
    hasEvidence,
    obstacles,
    isProgress: hasChanged || now.diagnosis.provided.some((id) => !before.provided.includes(id)),
    described: [...(now.options.answered ?? [])].filter((id) => !earlier.options.answered?.has(id)),
    says: new Set(speaking.flatMap((post) => [...reader.says(post)])),
    isRelapse: (now.relapse?.id ?? 0) > since || (earlier.solution !== undefined && !now.solution),
    post: telling ?? fresh.findLast(isPasted) ?? speaking.at(-1) ?? fresh.at(-1),
  };
}

function listEvidence({ blocks, tables }: Reading): Line[] {
  const output = blocks.filter(({ kind, evidence, command }) => kind === "output" && (evidence.length > 0 || command));
  return [...output.flatMap(({ lines }) => lines), ...tables.flatMap(({ rows }) => rows.map(({ line }) => line))];
}

function textOf({ text }: Line): string {
  return text;
}

function outline({ verdict, faults, state, outdated }: Diagnosis): string {
  const causes = faults.map(({ id, confidence, fix }) => [id, confidence, fix.length]).sort();
  const shown = state?.proof.hits.some((hit) => hit.form !== "said") ? state.id : null;
  return JSON.stringify([verdict, causes, faults.length > 0 || shown, outdated]);
}
