import { setTimeout as sleep } from "node:timers/promises";
import {
  type Content,
  type Created,
  type ForumClient,
  ForumError,
  isByBot,
  isForumError,
  type Post,
  type Scope,
} from "../../../bot/forum/index.ts";
import { type Check, failure, notChecked, ok, warning } from "./check.ts";
import { WITHOUT_EDITING, WITHOUT_MARKDOWN } from "./flarum.ts";

type SelfTest = {
  forum: ForumClient;
  scope: Scope;
  topicId: number;
  /** Unique to this run, whose posts carry it. */
  marker: string;
  /** Whether the bot's mode depends on whispers. */
  needsWhispers: boolean;
  /** Waits for a webhook that came at or after the given time. Null on a forum that sends none. */
  checkDelivery: ((since: number) => Promise<Check>) | null;
};

/** A member must wait up to 30 s between two posts. */
const MAX_WAIT_MS = 35_000;

const FIXES = {
  Discourse: {
    post: "A 403 means that the key lacks the scope topics:write. A 422 is a posting rule, such as a blocked word.",
    held: "Grant the account moderation, and reject the test post in the review queue.",
    marker: "A plug-in or a watched word changes posts. It must leave HTML comments as they are.",
    edit: "The key needs the scope posts:edit, and the account the right to edit its own posts.",
    remove: "A key with the scope posts:delete would remove it.",
  },
  Flarum: {
    post: "Activate the account, and grant its group Reply to discussions in this topic's tags.",
    held: "Grant the account's group Reply to discussions without approval.",
    marker: WITHOUT_MARKDOWN,
    edit: WITHOUT_EDITING,
    remove: "The setting Allow deleting own posts would let the bot hide it.",
  },
};

/** Does on the live forum each thing that the bot does, and then removes what it posted. */
export async function runSelfTest(run: SelfTest): Promise<Check[]> {
  const topic = await attempt("Topic", "Try again.", () => checkTopic(run));
  if (topic.result !== "ok") return [topic];

  const fixes = FIXES[run.scope.profile.name];
  const started = Date.now();
  const posted = await attempt("Post", fixes.post, () => checkPost(run));
  const checks = [topic, posted];
  if (posted.result === "ok") {
    checks.push(await attempt("Marker", "Try again.", () => checkMarker(run)));
    checks.push(await attempt("Edit", fixes.edit, () => checkEdit(run)));
    if (run.scope.profile.can.whisper) checks.push(await checkWhisper(run));
    if (run.checkDelivery) checks.push(await run.checkDelivery(started));
  }
  // Also after a failure: a post whose request timed out may have been stored.
  const link = run.scope.profile.links.topic(run.topicId);
  return [...checks, await attempt("Tidy up", `Delete the test posts in ${link} by hand.`, () => tidyUp(run))];
}

async function attempt(name: string, fix: string, step: () => Promise<Check>): Promise<Check> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof ForumError)) throw error;
    return failure(name, `${error.message}. ${isForumError(error, "refused") ? fix : "Try again in a minute."}`);
  }
}

async function checkTopic({ forum, scope, topicId }: SelfTest): Promise<Check> {
  const link = scope.profile.links.topic(topicId);
  const thread = await forum.readThread(topicId);
  if (!thread) return failure("Topic", `${link} does not exist, or the bot's account may not see it. Name another.`);
  if (thread.closed || thread.archived) return failure("Topic", `${link} is closed. Open it, or name another.`);
  return ok("Topic", `It can read ${link}.`);
}

async function checkPost(run: SelfTest): Promise<Check> {
  const created = await create(run, "reply", false);
  if (created.state === "posted") return ok("Post", "It posted a test reply.");
  const fix = FIXES[run.scope.profile.name].held;
  return failure("Post", `The forum holds the test reply for approval, as it would every answer. ${fix}`);
}

async function checkMarker(run: SelfTest): Promise<Check> {
  const [post] = await findTestPosts(run);
  if (post?.marker === run.marker) return ok("Marker", "It read its hidden marker back.");
  return failure("Marker", `The marker did not come back. ${FIXES[run.scope.profile.name].marker}`);
}

async function checkEdit(run: SelfTest): Promise<Check> {
  const [post] = await findTestPosts(run);
  if (!post) return notChecked("Edit", "The test reply is not in the topic.");
  if (post.editable === false)
    return warning("Edit", `It may not edit its reply. ${FIXES[run.scope.profile.name].edit}`);
  const content = compose(run, "reply, now edited,");
  await run.forum.editPost(post, content);
  const [edited] = await findTestPosts(run);
  if (edited?.text.includes("now edited")) return ok("Edit", "It edited the reply.");
  return failure("Edit", "The forum accepted an edit, but shows the old text. Keep any cache away from its API.");
}

async function checkWhisper(run: SelfTest): Promise<Check> {
  const fix = "Put the account in a group that the site setting whispers_allowed_groups names.";
  const check = await attempt("Whisper", fix, async () => {
    await create(run, "whisper", true);
    const isWhisper = (await findTestPosts(run)).some(({ kind }) => kind === "whisper");
    return isWhisper ? ok("Whisper", "It whispered.") : failure("Whisper", `No whisper appeared. ${fix}`);
  });
  if (check.result === "ok" || run.needsWhispers) return check;
  return warning("Whisper", `${check.detail} Only whisper mode and whispered commands need it.`);
}

async function tidyUp(run: SelfTest): Promise<Check> {
  const { forum, scope, topicId } = run;
  const posts = await findTestPosts(run);
  if (posts.length === 0) return ok("Tidy up", "The topic shows nothing of the test.");
  const left: string[] = [];
  for (const post of posts.toReversed()) {
    await forum.removePost(post.id).catch((error: unknown) => {
      if (!isForumError(error, "refused")) throw error;
      left.unshift(scope.profile.links.topic(topicId, post.number));
    });
  }
  if (left.length === 0) return ok("Tidy up", "It removed what it posted.");
  const fix = FIXES[scope.profile.name].remove;
  return warning("Tidy up", `It may not remove a post, so delete ${left.join(" and ")} by hand. ${fix}`);
}

async function create(run: SelfTest, what: string, whisper: boolean): Promise<Created> {
  const post = { ...compose(run, what), topicId: run.topicId, replyTo: 1, whisper };
  const send = (): Promise<Created> => run.forum.createPost(post, async () => {});
  return send().catch(async (error: unknown) => {
    if (!isForumError(error, "account-limit", "site-limit") || error.waitMs > MAX_WAIT_MS) throw error;
    await sleep(error.waitMs);
    return send();
  });
}

function compose({ scope, marker }: SelfTest, what: string): Content {
  const footer = scope.profile.dialect.small(`\`podmedic doctor --write\`, ${marker}`);
  return { text: `This ${what} tests the bot's installation. It can be deleted.\n\n${footer}`, marker };
}

/** By their text, which names the run even where the marker is lost. */
async function findTestPosts({ forum, scope, topicId, marker }: SelfTest): Promise<Post[]> {
  const posts = (await forum.readThread(topicId))?.posts ?? [];
  return posts.filter((post) => isByBot(post, scope) && post.text.includes(marker) && !post.deleted && !post.hidden);
}
