/** What someone edits out of a post, or deletes, must not stay in the bot's posts. */
import type { Post } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../../read/index.ts";
import { createVoice } from "../../reply/index.ts";
import { type Case, hashUpTo, isStale, postsUpTo } from "../history/cases.ts";
import type { FoundMarker, Marker } from "../history/marker.ts";
import type { Topic } from "../history/topic.ts";
import type { Edit, Write } from "../types.ts";
import { listFiles, readPost } from "./reader.ts";

/** A poster's text stands only in a reply's code spans and code blocks. */
const CODE = /(`+)(?!`).+?(?<!`)\1(?!`)/gs;
/** A word or a host. A hyphen parts words, since the bot derives other names from a pod's. */
const NAME = /[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*/gu;

/** All that the bot writes by itself. The examples are left out, as no reply shows them. */
const listOwnWords = oncePer(
  ({ causes, steps, evidence, phrases, states, notes, versions, distributions }: Knowledge) => {
    const entries = [causes, steps, evidence, phrases, states, notes, versions, distributions].map((section) => [
      ...section,
    ]);
    return JSON.stringify(entries, (key, value) => (key === "examples" ? undefined : value)).toLowerCase();
  },
);

/** Whether the code in one of the bot's texts has a word that is neither in the case's posts now, nor its own. */
export function quotesRemovedText(text: string, { posts }: Case, topic: Topic): boolean {
  const { knowledge, settings } = topic;
  const posted = posts.flatMap((post) => [
    post.text,
    ...listFiles(post, topic).map(({ name }) => name),
    ...readPost(post, topic).flatMap(({ blocks }) =>
      blocks.flatMap(({ lines }) => lines.flatMap((line) => [line.text, ...line.unwrapped])),
    ),
  ]);
  const sources = [[...posted, settings.botName, knowledge.revision].join("\n").toLowerCase(), listOwnWords(knowledge)];
  const names = new Set(text.toLowerCase().match(CODE)?.join(" ").match(NAME));
  return [...names].some((name) => !sources.some((source) => source.includes(name)));
}

/** The bot's posts in a case, answers to `explain` included, whose sources have changed since it wrote them. */
export function listStalePosts(supportCase: Case, { thread, markers }: Topic): { post: Post; marker: FoundMarker }[] {
  const isOwn = (id: number | null): boolean =>
    id === supportCase.id || supportCase.replies.some(({ marker }) => marker?.case === id);
  return thread.posts.flatMap((post) => {
    const marker = markers.get(post.number);
    if (!marker || post.deleted || post.hidden || !isOwn(marker.case)) return [];
    const mayQuote = marker.kind !== "command" || marker.key.includes("-explain-");
    return mayQuote && isStale(marker, supportCase) ? { post, marker } : [];
  });
}

/**
 * Cuts down to one line each post that would still quote removed text after the `planned` writes. `remaining` is the
 * last such post that the bot may not edit.
 */
export function takeQuotesBack(
  supportCase: Case,
  planned: readonly Write[],
  topic: Topic,
): { edits: Edit[]; remaining?: Post } {
  const quoting = listStalePosts(supportCase, topic).filter(
    ({ post, marker }) =>
      !planned.some((write) => write.marker.key === marker.key) && quotesRemovedText(post.text, supportCase, topic),
  );
  const editable = quoting.filter(({ post, marker }) => marker.intact && post.editable !== false);
  return {
    edits: editable.map(({ post, marker }) => ({
      action: "edit",
      post,
      ...retract(marker, supportCase, topic),
      takesBack: true,
    })),
    remaining: quoting.findLast((entry) => !editable.includes(entry))?.post,
  };
}

/** One line that quotes nothing, in place of a post of the bot's. */
export function retract(marker: Marker, supportCase: Case, { knowledge }: Topic): Pick<Write, "text" | "marker"> {
  const to = marker.read?.to ?? supportCase.posts.at(-1)?.id ?? 0;
  const evidence = hashUpTo(supportCase, to);
  const read = { to, posts: postsUpTo(supportCase, to).length, output: marker.read?.output ?? false };
  const kind = marker.kind === "command" ? "command" : "retracted";
  return {
    text: createVoice(marker.language, knowledge).say(
      evidence === marker.evidence ? "retracted-on-review" : "retracted",
    ),
    marker: { ...marker, kind, evidence, read, findings: [], faults: [], requests: [] },
  };
}
