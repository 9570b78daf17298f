// Redis holds a poster's words only masked, and only for as long as the forum shows them where the bot may speak.
import type { Plan } from "../../bot/converse/index.ts";
import { keepEnds } from "../../bot/files/index.ts";
import { isInScope, type Post, type Scope, type Thread } from "../../bot/forum/index.ts";
import type { Knowledge } from "../../bot/knowledge/index.ts";
import { safeText } from "../../bot/reply/index.ts";
import { type CaseRecord, isFromBacklog, listNeeds, type TopicRecord } from "../../bot/store/index.ts";
import type { Planner } from "../planner/planner.ts";
import type { RedisStore } from "../store/store.ts";
import type { JobError } from "./job-error.ts";
import { hashPosts } from "./plan-run.ts";
import { selectPostsToWatch } from "./recheck.ts";
import { takesBack, type WriteResult } from "./write.ts";

type Dependencies = { store: RedisStore; planner: Planner; settings: Scope; getKnowledge: () => Knowledge };

/** What a job has seen. `thread` is null if the topic is gone, and `cases` are those that it would record. */
type Look = {
  thread: Thread | null;
  plan: Plan | null;
  cases: CaseRecord[];
  results: WriteResult[];
  jobError: JobError | null;
};

const MAX_EXCERPT_LENGTH = 4000;

/** Forgets what the topic no longer shows, and watches the rest. Returns the cases as they may be recorded. */
export async function forgetTakenBack(
  look: Look,
  record: TopicRecord,
  dependencies: Dependencies,
): Promise<CaseRecord[]> {
  const { store, settings, getKnowledge } = dependencies;
  const { topicId, cases: recorded } = record;
  const { thread, results } = look;
  const isOpenToBot = thread !== null && isInScope(thread, settings);
  const shown = isOpenToBot ? thread.posts.filter(({ hidden, deleted }) => !hidden && !deleted) : [];
  const title = isOpenToBot ? safeText(thread.title, getKnowledge()) : "";
  // Only a plan can tell which words still stand.
  const isUnplanned = look.plan === null && look.jobError?.next === "fail";

  const untouched = recorded.filter((supportCase) => !look.cases.some((other) => other.case === supportCase.case));
  const all = [...look.cases.map((supportCase) => withRemainingQuote(supportCase, recorded, results)), ...untouched];
  const kept = all.flatMap((supportCase) => {
    const isShown = shown.some(({ author }) => author === supportCase.author);
    const hasQuote = thread !== null && supportCase.attention?.why === "quote-remains";
    if (!isShown && !hasQuote) return [];
    const current = isShown && !isUnplanned ? supportCase : withoutWords(supportCase);
    return { ...current, title, reply: hasQuote ? null : current.reply };
  });

  const gone = recorded.filter((supportCase) => !kept.some((other) => other.case === supportCase.case));
  const readNumbers = Object.keys(record.readings ?? {}).map(Number);
  // The record counts too: the job that sends an old topic's answer has read the thread without it.
  const keptAt = [...all, ...recorded].some(isFromBacklog) ? Date.now() : undefined;
  await Promise.all([
    store.forgetReadings(
      topicId,
      readNumbers.filter((number) => !shown.some((post) => post.number === number)),
    ),
    store.forgetCases(topicId, gone),
    store.forgetPreviews(topicId, isOpenToBot ? hashPosts(thread) : null),
    store.filesOf(topicId).keepOnly(shown.flatMap(({ uploads }) => uploads.map(({ ref }) => ref))),
    thread && store.watch(selectPostsToWatch(thread, all, settings).map((post) => ({ ...post, keptAt }))),
  ]);
  const readable = isOpenToBot && !isUnplanned ? thread : null;
  return Promise.all(kept.map((supportCase) => withPosts(supportCase, readable, dependencies)));
}

/** What the asker has posted in public since the case was opened. */
export function listAskerPosts(supportCase: Pick<CaseRecord, "author" | "postNumber">, { posts }: Thread): Post[] {
  const { author, postNumber } = supportCase;
  // The posts of all deleted accounts have no author.
  const isOwn = (post: Post): boolean =>
    author ? post.author === author && post.number >= postNumber : post.number === postNumber;
  return posts.filter((post) => isOwn(post) && post.kind === "regular" && !post.hidden && !post.deleted);
}

/** An Inbox row shows the asker's first post and their latest. They are taken afresh at every look. */
async function withPosts(
  { posts: _, ...supportCase }: CaseRecord,
  thread: Thread | null,
  { planner, getKnowledge }: Dependencies,
): Promise<CaseRecord> {
  if (!thread || (listNeeds(supportCase).length === 0 && !isFromBacklog(supportCase))) return supportCase;
  const own = listAskerPosts(supportCase, thread);
  const shown = own.filter(
    ({ number }, at) => at === 0 || at >= own.length - 2 || number === supportCase.attention?.postNumber,
  );
  const toText = ({ text }: Post): string => text;
  const masked = await planner.maskPosts(shown.map(toText), own.map(toText), getKnowledge());
  const posts = shown.map(({ number }, at) => ({ number, text: keepEnds(masked[at] ?? "", MAX_EXCERPT_LENGTH) }));
  return { ...supportCase, posts };
}

/** If the forum refuses to let a quote be removed, a moderator must remove it. */
function withRemainingQuote(supportCase: CaseRecord, recorded: CaseRecord[], results: WriteResult[]): CaseRecord {
  const refused = results.find(
    ({ write, delivery }) => takesBack(write) && delivery === "failed" && write.marker.case === supportCase.case,
  )?.write;
  if (refused?.action !== "edit") return supportCase;
  const earlier = recorded.find((other) => other.case === supportCase.case)?.attention;
  const at = earlier?.why === "quote-remains" ? earlier.at : Date.now();
  return { ...supportCase, attention: { why: "quote-remains", postNumber: refused.post.number, at } };
}

function withoutWords(supportCase: CaseRecord): CaseRecord {
  const { feedback, solved } = supportCase;
  return {
    ...supportCase,
    reply: null,
    model: undefined,
    unsent: null,
    feedback: feedback.map((mark) => ({ ...mark, note: "" })),
    solved: solved && { ...solved, fixedBy: null },
  };
}
