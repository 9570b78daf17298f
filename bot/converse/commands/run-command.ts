import { trace } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import type { Language } from "../../knowledge/index.ts";
import { composeExplanation, composeHelp, createVoice, type Document, render, writeReview } from "../../reply/index.ts";
import { assess, findLanguage, findRejected } from "../assess/assessment.ts";
import { findOpening } from "../assess/opening.ts";
import { holdsOutput } from "../assess/output.ts";
import type { TopicContext } from "../assess/reader.ts";
import { type Decision, inSequence } from "../decide/decision.ts";
import { findMute } from "../decide/when-to-stay-silent.ts";
import type { Case } from "../history/cases.ts";
import { formatKey } from "../history/keys.ts";
import { completeMarker, type Marker } from "../history/marker.ts";
import { COMMANDS, type CommandName } from "../history/mentions.ts";
import { type BotMention, findAddressed } from "../history/topic.ts";
import { publishWhisper } from "./publish.ts";
import { reanalyzeCase } from "./reanalyze.ts";
import { withdrawDiagnosis } from "./withdraw.ts";

type Command = Extract<BotMention, { name: CommandName }>;

/** What a command does, what to answer, and what the answer's marker must remember. */
type Result = Partial<Decision> & { document: Document; fields?: Partial<Marker> };

const OPEN_TO_AUTHORS: readonly CommandName[] = ["wrong", "mute", "unmute", "help"];

/** Null if the writer may not give the command. */
export function runCommand(command: Command, context: TopicContext): Decision | null {
  const { post, name, language } = command;
  const supportCase = post.staff ? findTarget(command, context) : findOwnCase(command, context);
  if (!post.staff && !(supportCase && OPEN_TO_AUTHORS.includes(name))) return null;
  const result = carryOut(command, supportCase, context);
  return { ...withAnswer(post, name, result, language, context), summary: `Ran "${name}".` };
}

/** Answers a mention with no command: staff get the list, and an author is told once what the bot can do. */
export function answerMention(mention: Extract<BotMention, { name: null }>, context: TopicContext): Decision | null {
  const { post } = mention;
  const own = findOwnCase(mention, context);
  const readings = context.reader.read(post);
  // A mention that comes with evidence asks for a diagnosis, and the reply to the case is its answer.
  if (own?.replies.some(({ readTo }) => readTo === post.id || holdsOutput(readings))) return null;
  const language = findLanguage(readings, context);
  const voice = createVoice(language, context.knowledge);
  const bot = context.settings.botName;
  const answer = (name: string, result: Result): Decision => withAnswer(post, name, result, language, context);
  const { maybe } = mention;
  if (maybe && (post.staff || (own && OPEN_TO_AUTHORS.includes(maybe.name) && !findMute(own, context))))
    return answer("unclear", { document: [voice.say("unclear-command", { bot, word: maybe.word })] });
  // On some forums every reply to the bot starts with its name.
  if (context.settings.profile.dialect.repliesMention && post.replyTo !== null) return null;
  if (post.staff)
    return mention.direct
      ? answer("help", { document: [voice.say("unknown-command"), composeHelp(COMMANDS, bot, voice)] })
      : null;
  if (!own || findMute(own, context) || context.reader.says(post).size > 0) return null;
  if (context.commands.some((command) => command.name === "intro" && command.case === own.id)) return null;
  return answer("intro", { document: [voice.say("intro", { bot })], about: own });
}

function carryOut(command: Command, supportCase: Case | undefined, context: TopicContext): Result {
  const { post, name } = command;
  const { knowledge } = context;
  const voice = createVoice(command.language, knowledge, context.formerTitles);
  const bot = context.settings.botName;
  const say = (phrase: string): Document => [voice.say(phrase, { bot })];
  if (name === "help")
    return { document: [post.staff ? composeHelp(COMMANDS, bot, voice) : voice.say("help-author", { bot })] };
  if (name === "mute")
    return post.staff ? { document: say("muted-topic") } : { about: supportCase, document: say("muted-case") };
  if (name === "unmute")
    return { about: post.staff ? undefined : supportCase, document: say(describeUnmute(post, supportCase, context)) };
  if (!supportCase || supportCase.posts.length === 0) return { document: say("no-case") };
  if (name === "publish") {
    const { phrase, replies } = publishWhisper(supportCase, post, context);
    return { about: supportCase, replies, document: say(phrase) };
  }
  if (name === "reanalyze") {
    const { review, ...decision } = reanalyzeCase(supportCase, post.id, context);
    return { ...decision, document: [writeReview(review, voice)] };
  }
  if (name === "wrong") {
    const { withdrawn, phrase, ...decision } = withdrawDiagnosis(supportCase, post, command.note, context);
    const fields = withdrawn ? { faults: withdrawn.faults, read: withdrawn.read } : {};
    return { ...decision, fields, document: say(phrase) };
  }
  const { readings, options, posts } = assess(supportCase, Infinity, context);
  const history = {
    posts: posts.map(({ number }) => number),
    rejected: [...findRejected(supportCase, context).keys()],
  };
  return {
    about: supportCase,
    document: composeExplanation(trace(readings, knowledge, options), history, voice, knowledge),
  };
}

/** Staff and authors each lift only their own mute, and the answer names one that still holds. */
function describeUnmute(post: Post, own: Case | undefined, context: TopicContext): string {
  const unmute = {
    kind: "command" as const,
    post: post.id,
    name: "unmute",
    case: post.staff ? null : post.id,
    marker: null,
  };
  const after = { ...context, commands: [...context.commands, unmute] };
  if (!post.staff) return own && findMute(own, after) ? "still-muted" : "unmuted-case";
  return context.cases.some((supportCase) => findMute(supportCase, after)) ? "still-muted-by-author" : "unmuted-topic";
}

function withAnswer(post: Post, name: string, result: Result, language: Language, context: TopicContext): Decision {
  const { about, replies = [], document, fields } = result;
  const { settings } = context;
  const id = about?.id ?? null;
  const key = formatKey({ kind: "command", post: post.id, name, case: id });
  const origin = { command: { post: post.id }, topic: id === null ? context.thread.id : null };
  const marker = completeMarker({ kind: "command", key, case: id, language, ...origin, ...fields });
  const whisper = post.kind === "whisper" || settings.mode === "whisper";
  const text = render(document, settings.profile.dialect);
  const askedBy = post.staff ? undefined : post.author;
  const answer = { action: "create" as const, replyTo: post.number, whisper, text, marker, askedBy };
  return { about, replies: inSequence(replies), answer, summary: "A mention is answered." };
}

/** The case that a command replies to, or else the opener's. */
function findTarget({ post }: BotMention, context: TopicContext): Case | undefined {
  const addressed = findAddressed(post, context);
  return addressed && isOpened(addressed, context) ? addressed : context.cases.find(({ isOpener }) => isOpener);
}

/** A bystander's command does not start to count when they open a case later. */
function findOwnCase({ post }: BotMention, context: TopicContext): Case | undefined {
  return context.cases.find(
    (supportCase) => supportCase.posts.includes(post) && isOpened(supportCase, context, post.id),
  );
}

function isOpened(supportCase: Case, context: TopicContext, upTo = Infinity): boolean {
  if (supportCase.isOpener || supportCase.isMoved || supportCase.replies.some(({ readTo }) => readTo <= upTo))
    return true;
  const opening = findOpening(supportCase, context);
  return opening !== undefined && opening.id <= upTo;
}
