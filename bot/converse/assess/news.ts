import type { Diagnosis } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { isCommandFailure, type Line, type Reading } from "../../read/index.ts";
import { createVoice, type Obstacles } from "../../reply/index.ts";
import type { Case } from "../history/cases.ts";
import { type Assessment, assess, holdsOutput } from "./assessment.ts";
import type { Context } from "./reader.ts";

/** What the posts after a given one add to a case. */
export type News = {
  /** The diagnosis without them. */
  before: Diagnosis;
  hasEvidence: boolean;
  obstacles: Obstacles;
  /** The post to answer under. Undefined when none of them calls for an answer. */
  post: Post | undefined;
};

export function readNews(one: Case, since: number, now: Assessment, context: Context): News {
  const { reader } = context;
  const earlier = assess(one, since, context);
  const known = new Set(earlier.readings.flatMap(({ blocks }) => blocks.flatMap(({ lines }) => lines.map(textOf))));
  const isNew = ({ text }: Line): boolean => !known.has(text);
  const fresh = now.posts.filter(({ id }) => id > since);
  const bringsOutput = (post: Post): boolean =>
    reader.read(post).some((text) => listEvidence(text).some((line) => isNew(line) && !isCommandFailure(line.text)));

  // A message quoted in a sentence, or a stated version, counts as evidence only if it changes the diagnosis.
  const hasChanged = outline(earlier.diagnosis) !== outline(now.diagnosis);
  const telling = fresh.findLast(bringsOutput);
  const hasEvidence = telling !== undefined || hasChanged;
  const readings = fresh.flatMap(reader.read);
  const notice = createVoice(now.diagnosis.language, context.knowledge).say("only-screenshot");
  const isTold = one.replies.some(({ readTo, text }) => readTo <= since && text.includes(notice));
  const files = fresh.flatMap(reader.files);
  const obstacles = {
    screenshot: !hasEvidence && !isTold && readings.some(({ screenshots }) => screenshots > 0),
    failedCommands: hasChanged
      ? []
      : readings.flatMap(({ failedCommands }) => failedCommands.filter(isNew).map(textOf)),
    unreadable: files.flatMap((file) => (file.state === "unreadable" ? file : [])),
    cut: files.flatMap((file) => (file.state === "read" && file.cut ? file.name : [])),
    skippedPosts: now.posts.length < one.posts.filter(({ id }) => id <= (now.posts.at(-1)?.id ?? 0)).length,
  };
  const isHindered = obstacles.screenshot || obstacles.failedCommands.length + obstacles.unreadable.length > 0;
  const isPasted = (post: Post): boolean =>
    post.uploads.length > 0 || holdsOutput(reader.read(post)) || reader.read(post).some((text) => text.screenshots > 0);
  const post = hasEvidence || isHindered ? (telling ?? fresh.findLast(isPasted) ?? fresh.at(-1)) : undefined;
  return { before: earlier.diagnosis, hasEvidence, obstacles, post };
}

function listEvidence({ blocks, tables }: Reading): Line[] {
  const output = blocks.filter(({ kind, evidence }) => kind === "output" && evidence.length > 0);
  return [...output.flatMap(({ lines }) => lines), ...tables.flatMap(({ rows }) => rows.map(({ line }) => line))];
}

function textOf({ text }: Line): string {
  return text;
}

function outline({ verdict, faults, state, outdated }: Diagnosis): string {
  const causes = faults.map(({ id, confidence, fix }) => [id, confidence, fix.length]);
  const shown = state?.proof.hits.some((hit) => hit.prose !== "said") ? state.id : null;
  return JSON.stringify([verdict, causes, faults.length > 0 || shown, outdated]);
}
