/** Turns one post of an asker's into one event. Output outranks words, and unsure words only raise a question. */
import { gatherFacts, isFailingPod } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { isWatched } from "../../knowledge/index.ts";
import type { Meaning, Reading, Row, Statement } from "../../read/index.ts";
import { OPEN_TO_AUTHORS } from "../history/mentions.ts";
import type { Topic } from "../history/topic.ts";
import { holdsOutput, type PostReadings, readPost, showsCause, showsErrors } from "./reader.ts";
import { findAdvice, type PostEvent, type State } from "./state.ts";

type Type = PostEvent["type"];

/** The event for each meaning: when it is unmistakable, and when it is not. */
const BY_MEANING: Record<Meaning, [sure: Type, unsure: Type]> = {
  solved: ["solved", "may-be-solved"],
  "still-failing": ["still-failing", "may-be-failing"],
  progress: ["changed", "may-be-failing"],
  failing: ["may-be-failing", "may-be-failing"],
  trouble: ["may-be-failing", "may-be-failing"],
  "wants-person": ["wants-person", "unclear"],
  stop: ["stop", "unclear"],
  "cannot-run": ["cannot-run", "unclear"],
  "wrong-paste": ["wrong-paste", "unclear"],
  disagrees: ["disagrees", "unclear"],
  question: ["question", "question"],
  yes: ["unclear", "unclear"],
  no: ["unclear", "unclear"],
  nudge: ["nudge", "nudge"],
  other: ["unclear", "unclear"],
};

/** What a bare "yes" or "no" means after each of the bot's own questions. */
const BY_ANSWER: Record<string, Type> = {
  "asked-if-solved yes": "solved",
  "asked-if-solved no": "may-be-failing",
  "asked-if-failing yes": "still-failing",
};

export function toEvent(post: Post, state: State, topic: Topic): PostEvent {
  const isFollowUp = state.said.length > 0;
  const readings = readPost(post, topic, { isFollowUp });
  const [{ statement, screenshots }] = readings;
  const hasOutput = holdsOutput(readings) || screenshots > 0 || post.uploads.length > 0;
  const plain = { post, hasOutput, hasQuestion: false, describes: [] };
  const mention = topic.mentions.get(post.id);
  if (!isFollowUp) return { ...plain, type: mention && [null, "help"].includes(mention.name) ? "call" : "opening" };
  const said = isCommand(post, topic) ? "nudge" : readWords(readings[0], state);
  const hasQuestion =
    said !== "nudge" && (said === "question" || Boolean(statement.questions?.length || statement.asks));
  if (hasOutput) return { ...plain, hasQuestion, type: weighOutput(post, readings, said, state, topic) };

  const [firstRequest = []] = findAdvice(state)?.marker?.requests ?? [];
  const describes = (statement.describes ?? []).flatMap((id) => (id === "empty" ? firstRequest : id));
  const isEcho = state.stage === "solved" && said === "may-be-solved";
  return { ...plain, hasQuestion, describes, type: isEcho ? "nudge" : said };
}

/** The words of a command say nothing more. */
export function isCommand(post: Post, { mentions }: Topic): boolean {
  const name = mentions.get(post.id)?.name;
  return OPEN_TO_AUTHORS.some((open) => open === name) || (post.staff && Boolean(name));
}

function readWords({ statement, clauses, versions }: Reading, { said }: State): Type {
  if (clauses.length === 0) return "nudge";
  const answer = BY_ANSWER[`${said.at(-1)?.marker?.move} ${statement.says}`];
  const type = answer ?? BY_MEANING[statement.says][statement.isUnmistakable ? 0 : 1];
  // "I gave the wrong version" corrects only the version.
  const correctsVersion = Object.keys(versions).length > 0 && ["wrong-paste", "disagrees"].includes(type);
  return correctsVersion || (type === "unclear" && givesDetail(statement)) ? "detail" : type;
}

function givesDetail({ describes = [], namespace, bareName }: Statement): boolean {
  return describes.length > 0 || namespace !== undefined || bareName !== undefined;
}

function weighOutput(post: Post, readings: PostReadings, said: Type, state: State, topic: Topic): Type {
  const { knowledge, memo } = topic;
  const { says } = readings[0].statement;
  const fails = (): boolean =>
    listPods(readings, topic).some(isFailingPod) || memo(`errors ${post.id}`, () => showsErrors(readings, knowledge));
  const isReady = listPods(readings, topic).some(({ role }) => isWatched(role, knowledge)) && !fails();
  if (state.stage === "solved" && fails()) return "still-failing";
  // "That worked" beside an error means that only the first fault is gone.
  if (said === "solved") return fails() ? "changed" : "solved";
  // Output that shows a cause backs up loose words of a change. If it shows the old cause again, that stays.
  if (says === "progress" && memo(`cause ${post.id}`, () => showsCause(readings, knowledge))) return "changed";
  if (says === "wrong-paste" && said === "detail") return "wrong-paste";
  if (isReady && !["still-failing", "changed", "may-be-failing", "wants-person"].includes(said))
    return state.stage === "solved" ? "nudge" : weighReadyPods(readings, state, topic);
  const isPlain = ["still-failing", "changed", "wants-person", "cannot-run", "wrong-paste", "disagrees"].includes(said);
  return isPlain ? said : "output";
}

/** The post shows watched pods, all ready, and no error. That ends the case if the earlier posts leave no doubt. */
function weighReadyPods(readings: PostReadings, state: State, topic: Topic): Type {
  const { knowledge } = topic;
  const earlier = state.evidence.posts.flatMap(({ post, isFollowUp }) => readPost(post, topic, { isFollowUp }));
  const { requests = [], faults = [] } = findAdvice(state)?.marker ?? {};
  const isOurs = ({ role }: Row): boolean => isWatched(role, knowledge);
  const hasFailed =
    listPods(earlier, topic).filter(isOurs).some(isFailingPod) ||
    faults.some((id) => knowledge.causes.get(id)?.stops_pod);
  const wasAsked = requests.some((id) =>
    knowledge.evidence.get(id)?.rows_of?.some((role) => isWatched(role, knowledge)),
  );
  // Pods that never failed do not clear the complaint by being ready.
  if (!hasFailed && wasAsked) return "output";
  if (!hasFailed && faults.length > 0) return "may-be-solved";
  const stillListed = gatherFacts([...earlier, ...readings], knowledge).rows.filter((row) => matters(row, topic));
  const failing = stillListed.filter(isFailingPod);
  if (failing.some(isOurs)) return "output";
  return failing.length > 0 ? "may-be-solved" : "pods-ready";
}

/** The rows of the watched program's pods, and of those that depend on it. */
function listPods(readings: readonly Reading[], topic: Topic): Row[] {
  return readings.flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.filter((row) => matters(row, topic))));
}

function matters({ table, role }: Row, { knowledge }: Topic): boolean {
  return table === "pods" && (isWatched(role, knowledge) || Boolean(knowledge.subject.roles[role ?? ""]?.dependant));
}
