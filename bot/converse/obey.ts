import { trace } from "../diagnose/index.ts";
import type { Language } from "../knowledge/index.ts";
import { createVoice, type Voice, writeExplanation, writeHelp, writeReview } from "../reply/index.ts";
import { assess, findLanguage, findOpening, findRejected, holdsOutput } from "./assess.ts";
import type { Case } from "./cases.ts";
import { COMMANDS, type CommandName } from "./commands.ts";
import { formatKey } from "./keys.ts";
import { completeMarker, type Marker } from "./marker.ts";
import { chainWrites } from "./outbox.ts";
import { publishWhisper } from "./publish.ts";
import { reanalyzeCase } from "./reanalyze.ts";
import { isMuted } from "./restraint.ts";
import { type Call, type Desk, findAddressed } from "./topic.ts";
import { withdrawDiagnosis } from "./withdraw.ts";

type Command = Extract<Call, { name: CommandName }>;

/** What to answer, the case that the command concerned, and what its marker must remember. */
type Answer = { text: string; about: Case | null; fields?: Partial<Marker> };

const OPEN_TO_AUTHORS: readonly CommandName[] = ["wrong", "mute", "unmute"];

/** Runs a command, if its writer may give it. Says whether it ran. */
export function runCommand(call: Command, desk: Desk): boolean {
  const { post, name, language } = call;
  const one = post.staff ? findTarget(call, desk) : findOwnCase(call, desk);
  if (!post.staff && !(one && OPEN_TO_AUTHORS.includes(name))) return false;
  const from = desk.writes.length;
  sendAnswer(call, name, carryOut(call, one, createVoice(language, desk.knowledge), desk), language, desk);
  chainWrites(from, desk);
  return true;
}

/** Answers a mention with no command: staff get the list, and an author is told once what the bot can do. */
export function answerMention(call: Extract<Call, { name: null }>, desk: Desk): boolean {
  const { post } = call;
  const own = findOwnCase(call, desk);
  const readings = desk.reader.read(post);
  // A mention that comes with evidence asks for a diagnosis, and the reply to the case is its answer.
  if (own?.replies.some(({ readTo }) => readTo === post.id || holdsOutput(readings))) return false;
  const language = findLanguage(readings, desk);
  const voice = createVoice(language, desk.knowledge);
  const bot = desk.settings.botName;
  if (post.staff) {
    if (!call.direct) return false;
    const text = `${voice.say("unknown-command")}\n\n${writeHelp(COMMANDS, bot, voice)}`;
    sendAnswer(call, "help", { text, about: null }, language, desk);
    return true;
  }
  if (!own || isMuted(desk, null) || isMuted(desk, own)) return false;
  if (desk.orders.some((order) => order.name === "intro" && order.case === own.id)) return false;
  sendAnswer(call, "intro", { text: voice.say("intro", { bot }), about: own }, language, desk);
  return true;
}

function carryOut(call: Command, one: Case | undefined, voice: Voice, desk: Desk): Answer {
  const { post, name } = call;
  const { knowledge } = desk;
  const bot = desk.settings.botName;
  if (name === "help") return { text: writeHelp(COMMANDS, bot, voice), about: null };
  if (name === "mute" || name === "unmute") {
    if (post.staff) return { text: voice.say(`${name}d-topic`, { bot }), about: null };
    const phrase = name === "unmute" && isMuted(desk, null) ? "still-muted" : `${name}d-case`;
    return { text: voice.say(phrase, { bot }), about: one ?? null };
  }
  if (!one || one.posts.length === 0) return { text: voice.say("no-case"), about: null };
  if (name === "publish") return { text: voice.say(publishWhisper(one, post, desk)), about: one };
  if (name === "reanalyze")
    return { text: writeReview(reanalyzeCase(one, post.id, desk), voice, knowledge), about: one };
  if (name === "wrong") {
    const marker = withdrawDiagnosis(one, post, call.note, desk);
    const fields = marker ? { faults: marker.faults, read: marker.read } : {};
    return { text: voice.say(marker ? "wrong-noted" : "wrong-no-diagnosis"), about: one, fields };
  }
  const { readings, options, posts } = assess(one, Infinity, desk);
  const grounds = { posts: posts.map(({ number }) => number), rejected: [...findRejected(one, desk).keys()] };
  return { text: writeExplanation(trace(readings, knowledge, options), grounds, voice, knowledge), about: one };
}

function sendAnswer({ post }: Call, name: string, answer: Answer, language: Language, desk: Desk): void {
  const order = { kind: "command" as const, post: post.id, name, case: answer.about?.id ?? null };
  const marker = completeMarker({
    ...{ kind: "command", key: formatKey(order), case: order.case, evidence: "", findings: [], requests: [] },
    language,
    command: { name, post: post.id },
    revision: desk.knowledge.revision,
    ...answer.fields,
  });
  const whisper = post.kind === "whisper" || desk.settings.mode === "whisper";
  desk.writes.push({ action: "create", replyTo: post.number, whisper, text: answer.text, marker });
  desk.orders.push({ ...order, marker });
}

/** The case that a command replies to, or else the opener's. */
function findTarget({ post }: Call, desk: Desk): Case | undefined {
  const addressed = findAddressed(post, desk);
  return addressed && isCase(addressed, desk) ? addressed : desk.cases.find(({ isOpener }) => isOpener);
}

/** What someone wrote as a bystander does not start to count when they open a case later. */
function findOwnCase({ post }: Call, desk: Desk): Case | undefined {
  return desk.cases.find((one) => one.author === post.author && isCase(one, desk, post.id));
}

/** Whether it had been opened by the post with the id `upTo`. */
function isCase(one: Case, desk: Desk, upTo = Infinity): boolean {
  if (one.isOpener || one.replies.some(({ readTo }) => readTo <= upTo)) return true;
  const opening = findOpening(one, desk);
  return opening !== undefined && opening.id <= upTo;
}
