import type { Create, OpenPost, OpenThread, PlanSettings, Write } from "../converse/index.ts";
import { plan, seal, selectPostsToOpen } from "../converse/index.ts";
import { isByBot, type Post, type Scope, type Thread } from "../forum/index.ts";
import type { Knowledge } from "../knowledge/index.ts";
import type { TopicRecord } from "../store/index.ts";

/** An answer that the bot would have posted right after a post. */
export type Replayed = { after: Post; answer: Create };

/** The posts whose attachments `replay` will read. */
export function selectPostsToReplay(thread: Thread, knowledge: Knowledge, scope: Scope): Post[] {
  const posts = listOthersPosts(thread.posts, scope);
  const chosen = posts.flatMap((post, at) =>
    selectPostsToOpen(rewind(thread, posts.slice(0, at + 1)), emptyRecord(thread), knowledge, settingsAt(post, scope)),
  );
  return [...new Set(chosen)];
}

/** Plays a topic to the planner post by post, as if the bot had been there from its start. */
export function replay(thread: OpenThread, knowledge: Knowledge, scope: Scope): Replayed[] {
  const record = emptyRecord(thread);
  const answers: Replayed[] = [];
  let posts: OpenPost[] = [];
  for (const post of listOthersPosts(thread.posts, scope)) {
    posts.push(post);
    const { writes, cases } = plan(rewind(thread, posts), record, knowledge, settingsAt(post, scope));
    const kept = record.cases.filter((one) => !cases.some((other) => other.case === one.case));
    const delivered = { title: thread.title, mode: "reply", delivery: "posted", at: post.createdAt } as const;
    record.cases = [...kept, ...cases.map((one) => ({ ...one, ...delivered }))];
    for (const write of writes) {
      posts = apply(write, posts, record, scope);
      if (write.action === "create" && write.marker.kind === "answer") answers.push({ after: post, answer: write });
    }
  }
  return answers;
}

/** Only a post's last text is known, so it counts as written at once. */
function listOthersPosts<P extends Post>(posts: readonly P[], scope: Scope): P[] {
  return posts.filter((post) => !isByBot(post, scope)).map((post) => ({ ...post, updatedAt: post.createdAt }));
}

/** A topic that is closed or solved today was neither when its question was asked. */
function rewind<P extends Post>(thread: Thread, posts: P[]): Omit<Thread, "posts"> & { posts: P[] } {
  const solution = posts.some(({ number }) => number === thread.solution) ? thread.solution : null;
  return { ...thread, closed: false, archived: false, solution, posts };
}

function apply(write: Write, posts: OpenPost[], record: TopicRecord, { botName }: Scope): OpenPost[] {
  const content = { ...seal(write.text, write.marker), source: write.text };
  if (write.action === "edit") return posts.map((post) => (post.id === write.post.id ? { ...post, ...content } : post));
  const last = posts.at(-1) as OpenPost;
  // Fractions put it between two real posts, whose ids and numbers stay as they are.
  const place = { id: last.id + 0.01, number: last.number + 0.01, replyTo: write.replyTo };
  record.claims[write.marker.key] = { state: "posted", postId: place.id };
  const rest = { author: botName, staff: true, uploads: [], attachments: [], hidden: false, deleted: false };
  return [...posts, { ...last, ...rest, ...place, ...content, kind: write.whisper ? "whisper" : "regular" }];
}

function emptyRecord({ id }: Thread): TopicRecord {
  return { topicId: id, loadedAt: 0, claims: {}, cases: [], reanalysis: null, outcome: null };
}

function settingsAt({ createdAt }: Post, scope: Scope): PlanSettings {
  return { ...scope, mode: "reply", now: createdAt };
}
