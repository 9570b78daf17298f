/** The commands that people give in a topic. Each gets one answer, whose marker records that it has run. */
import { trace } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import type { Language } from "../../knowledge/index.ts";
import { composeExplanation, composeHelp, createVoice, type Document, render } from "../../reply/index.ts";
import { prepare } from "../case/assess.ts";
import { findLanguage, listModelReadings } from "../case/reader.ts";
import { next } from "../case/state.ts";
import { findOpening, findState } from "../case/timeline.ts";
import { editReply } from "../case/writes.ts";
import { type Case, hashUpTo } from "../history/cases.ts";
import { formatKey } from "../history/keys.ts";
import { completeMarker, type Marker } from "../history/marker.ts";
import { COMMANDS, type CommandName, OPEN_TO_AUTHORS } from "../history/mentions.ts";
import { isAdvice } from "../history/replies.ts";
import { type BotMention, findAddressed, type Topic } from "../history/topic.ts";
import type { Create, Write } from "../types.ts";
import { publishWhisper } from "./publish.ts";

export type Command = Extract<BotMention, { name: CommandName }>;

/** What a command writes, what to answer, and what the answer's marker must remember. */
type Result = { writes?: Write[]; document: Document; fields?: Partial<Marker> };

/** The case that a command is about: for staff the one that they reply to, or else the opener's; for others their own. */
export function findTarget({ post }: BotMention, topic: Topic): Case | undefined {
  // A bystander's command does not start to count when they open a case later.
  const wasOpen = (supportCase: Case): boolean =>
    supportCase.replies.some(({ readTo }) => readTo <= post.id) ||
    (findOpening(supportCase, topic)?.id ?? Infinity) <= post.id;
  if (!post.staff) return topic.cases.find((supportCase) => supportCase.posts.includes(post) && wasOpen(supportCase));
  const addressed = findAddressed(post, topic);
  return addressed && wasOpen(addressed) ? addressed : topic.cases.find(({ isOpener }) => isOpener);
}

/** The command's writes, with its answer last. None if the writer may not give it. */
export function runCommand(command: Command, supportCase: Case | undefined, topic: Topic): Write[] {
  const { post, name, language } = command;
  if (!post.staff && !(supportCase && OPEN_TO_AUTHORS.includes(name))) return [];
  const { writes = [], document, fields } = carryOut(command, supportCase, topic);
  const isForTopic = name === "help" || (post.staff && name.endsWith("mute"));
  const answer = createAnswer(
    post,
    name,
    document,
    { language, case: isForTopic ? null : (supportCase?.id ?? null), ...fields },
    topic,
  );
  return [...writes, answer].map((write, at) => ({ ...write, needsPrevious: at > 0 }));
}

/** Staff who address the bot with no command get the list. What an asker writes to it is one more post of their case. */
export function answerMention(mention: Extract<BotMention, { name: null }>, topic: Topic): Write[] {
  const { post, direct } = mention;
  // On some forums every reply to the bot starts with its name.
  const isReply = topic.settings.profile.dialect.repliesMention && post.replyTo !== null;
  const isAsker = topic.cases.some(({ isOpener, posts }) => isOpener && posts.includes(post));
  if (!post.staff || !direct || isReply || isAsker) return [];
  const language = findLanguage([post], topic);
  const voice = createVoice(language, topic.knowledge);
  const document = [
    voice.say("unknown-command"),
    composeHelp(COMMANDS, topic.settings.botName, language, topic.knowledge),
  ];
  return [createAnswer(post, "help", document, { language, case: null }, topic)];
}

export function createAnswer(
  post: Post,
  name: CommandName,
  document: Document,
  fields: Partial<Marker> & Pick<Marker, "language" | "case">,
  { settings, thread }: Topic,
): Create {
  const key = formatKey({ kind: "command", post: post.id, name, case: fields.case });
  const topic = fields.case === null ? thread.id : null;
  return {
    action: "create",
    replyTo: post.number,
    whisper: post.kind === "whisper" || settings.mode === "whisper",
    text: render(document, settings.profile.dialect),
    marker: completeMarker({ kind: "command", key, command: { post: post.id }, topic, ...fields }),
    askedBy: post.staff ? undefined : post.author,
  };
}

function carryOut(command: Command, supportCase: Case | undefined, topic: Topic): Result {
  const { post, name, language } = command;
  const { knowledge } = topic;
  const bot = topic.settings.botName;
  const say = (phrase: string): Document => [createVoice(language, knowledge).say(phrase, { bot })];
  if (name === "help")
    return { document: post.staff ? [composeHelp(COMMANDS, bot, language, knowledge)] : say("help-author") };
  if (name === "mute") return { document: say(post.staff ? "muted-topic" : "muted-case") };
  if (name === "unmute") return { document: say(describeUnmute(post, supportCase, topic)) };
  if (!supportCase || supportCase.posts.length === 0) return { document: say("no-case") };
  if (name === "explain") return explain(supportCase, language, topic);
  const { phrase, ...result } =
    name === "wrong" ? withdraw(supportCase, post, topic) : publishWhisper(supportCase, post, topic);
  return { ...result, document: say(phrase) };
}

/** Staff and authors each lift only their own mute, and the answer names one that still holds. */
function describeUnmute({ staff }: Post, own: Case | undefined, topic: Topic): string {
  const staysMuted = (supportCase: Case): boolean =>
    next(findState(supportCase, topic), { type: "unmuted", by: staff ? "staff" : "author" }).mutes.size > 0;
  if (!staff) return own && staysMuted(own) ? "still-muted" : "unmuted-case";
  return topic.cases.some(staysMuted) ? "still-muted-by-author" : "unmuted-topic";
}

function explain(supportCase: Case, language: Language, topic: Topic): Result {
  const { knowledge, formerTitles } = topic;
  const { evidence, withdrawn } = findState(supportCase, topic);
  const { readings, options, numbers } = prepare(evidence, topic);
  const history = { posts: numbers, rejected: withdrawn, modelReadings: listModelReadings(supportCase, topic) };
  const voice = createVoice(language, knowledge, formerTitles);
  const to = supportCase.posts.at(-1)?.id ?? 0;
  return {
    document: composeExplanation(trace(readings, knowledge, options), history, voice, knowledge),
    fields: { evidence: hashUpTo(supportCase, to), read: { to, posts: supportCase.posts.length, output: true } },
  };
}

/** Replaces each reply that gave the last diagnosis with one line. */
function withdraw(
  { replies }: Case,
  post: Post,
  { knowledge, formerTitles }: Topic,
): Omit<Result, "document"> & { phrase: string } {
  // The second test finds the work of a run that then failed to answer the command.
  const standing = replies.filter(
    (reply) =>
      isAdvice(reply) &&
      reply.state !== "gone" &&
      (reply.marker?.kind === "answer" || reply.marker?.command?.post === post.id),
  );
  const { faults = [], read = null } = standing.at(-1)?.marker ?? {};
  if (faults.length === 0) return { phrase: "wrong-no-diagnosis" };
  const giving = standing.filter(
    ({ marker }) => marker?.kind === "answer" && marker.faults.some((id) => faults.includes(id)),
  );
  const writes = giving.flatMap((reply) => {
    const voice = createVoice(reply.marker?.language ?? "en", knowledge, formerTitles);
    const text = voice.say("withdrawn", { causes: voice.nameCauses(reply.marker?.faults ?? []) });
    return editReply(reply, text, { kind: "withdrawn", requests: [], command: { post: post.id } });
  });
  const left = giving.some(({ state }) => state === "edited") ? "wrong-left-edited" : "wrong-left-locked";
  return { writes, fields: { faults, read }, phrase: writes.length < giving.length ? left : "wrong-noted" };
}
