/** A case is a state machine: `next` gives its state after each event, and notes what the bot then owes the asker. */
import type { Post } from "../../forum/index.ts";
import type { Attention, CaseState } from "../../store/index.ts";
import type { Marker } from "../history/marker.ts";
import { isAdvice, type Reply } from "../history/replies.ts";

/** What an asker's post does. Those from "solved" to "disagrees" need output or an unmistakable statement. */
export type PostEvent = {
  type:
    | "opening" // It came before the bot's first reply.
    | "call" // Its author has had no reply, and mentions the bot.
    | "output"
    | "detail" // It answers a request in words, or gives a name.
    | "solved"
    | "pods-ready"
    | "still-failing"
    | "changed"
    | "wants-person"
    | "cannot-run"
    | "stop"
    | "wrong-paste"
    | "disagrees"
    | "may-be-solved"
    | "may-be-failing"
    | "question"
    | "unclear"
    | "nudge";
  post: Post;
  /** Beside its words, the post has output, a file or a screenshot. */
  hasOutput: boolean;
  hasQuestion: boolean;
  /** The ids of the requests that its words answer. */
  describes: readonly string[];
};

/** Staff mute a topic, and an author their own case. Staff who answer the asker take the case over. */
export type Mute = "staff" | "author" | "takeover";

export type Event =
  | PostEvent
  | { type: "replied"; reply: Reply }
  | { type: "withdrawn"; causes: readonly string[]; readTo: number }
  | { type: "muted" | "unmuted"; by: Mute }
  | { type: "marked-solved"; by: "accepted" | "title" | "author" }
  /** These two come from the record: an earlier look left the posts so far unanswered, or put one in the Inbox. */
  | { type: "handled" }
  | { type: "referred"; attention: Attention };

/** What the bot can owe, from the least pressing to the most. Several posts get one reply, for the most pressing. */
const DUTIES = [
  ["reconsider"],
  ["ask-if-solved", "ask-if-failing"],
  ["defend"],
  ["diagnose"],
  ["next-step"],
  ["hand-over-no-access"],
  ["hand-over"],
] as const;
export type Duty = (typeof DUTIES)[number][number] | "close";

/** What a diagnosis is made from. */
export type Evidence = {
  /** `followsChange`: the output before that post still names the pods, and no longer shows why they fail. */
  posts: readonly (Pick<PostEvent, "post" | "hasOutput"> & { isFollowUp: boolean; followsChange: boolean })[];
  /** Each cause with the id of a post. Only output after that post can bring the cause back. */
  setAside: ReadonlyMap<string, number>;
  /** The ids of the requests that were answered in words. */
  described: readonly string[];
  /** A reply, a moderator or the asker's call has settled that this is a failure. */
  isFailing: boolean;
};

export type State = {
  /** As the last reply or a solution left it. A mute is apart from this, so that lifting it loses nothing. */
  stage: CaseState;
  mutes: ReadonlySet<Mute>;
  evidence: Evidence;
  /** The evidence as the last advice left it. */
  advisedOn: Evidence;
  /** The bot's replies since the case was last opened. */
  said: readonly Reply[];
  owed: { duty: Duty; post: Post } | null;
  /** The asker's posts since the last reply, other than nudges. */
  unanswered: readonly PostEvent[];
  /** The causes that someone has called wrong. */
  withdrawn: readonly string[];
  /** The diagnosis was called wrong, and the bot offers no other until output comes. */
  isOverruled: boolean;
  /** The case was solved, and no reply has taken it up again yet. */
  isRelapse: boolean;
  /** The id of the last post that told of a fix that worked. Advice before it was right, and is never superseded. */
  fixedAt: number;
  handover: Marker["handover"];
  /** `post` is null when the topic itself is marked as solved. */
  solution: { by: "author" | "output" | "accepted" | "title"; post: Post | null } | null;
  attention: Attention | null;
};

const NO_EVIDENCE: Evidence = { posts: [], setAside: new Map(), described: [], isFailing: false };

export const START: State = {
  stage: "none",
  mutes: new Set(),
  evidence: NO_EVIDENCE,
  advisedOn: NO_EVIDENCE,
  said: [],
  owed: null,
  unanswered: [],
  withdrawn: [],
  isOverruled: false,
  isRelapse: false,
  fixedAt: 0,
  handover: null,
  solution: null,
  attention: null,
};

export function next(state: State, event: Event): State {
  switch (event.type) {
    case "opening":
    case "output":
    case "detail":
      return hear(state, event, "diagnose");
    case "call":
      return hear(withEvidence(unmute(state, "takeover"), { isFailing: true }), event, "diagnose");
    case "solved":
    case "pods-ready":
      return close(state, event);
    case "still-failing":
      return state.stage === "solved" ? reopen(state, event) : hear(state, event, "next-step");
    case "changed":
      return state.stage === "solved" ? reopen(state, event) : moveOn(state, event);
    case "wants-person":
      return hear(state, event, "hand-over");
    case "cannot-run":
      return hear(state, event, "hand-over-no-access");
    case "stop":
      return mute(state, "author");
    case "wrong-paste":
      return hear(dropLastPaste(state), event, "diagnose");
    case "disagrees":
      return dispute(state, event);
    case "may-be-solved":
      return hear(state, event, "ask-if-solved");
    case "may-be-failing":
      return hear(state, event, "ask-if-failing");
    case "question":
    case "unclear":
      return hear(state, event, "reconsider");
    case "nudge":
      return state;
    case "replied":
      return remember(state, event.reply);
    case "withdrawn":
      return withdraw(state, event.causes, event.readTo);
    case "muted":
      return mute(state, event.by);
    case "unmuted":
      return resume(state, event.by);
    case "marked-solved":
      return { ...state, stage: "solved", solution: { by: event.by, post: null } };
    case "handled":
      return state.said.length > 0 ? { ...state, owed: null, unanswered: [] } : state;
    case "referred":
      return { ...state, attention: event.attention };
  }
}

/** The last reply that gave a diagnosis, asked for output or handed the case over. */
export function findAdvice({ said }: State): Reply | undefined {
  return said.findLast(isAdvice);
}

/** Puts a post before the moderators. */
export function refer(why: Attention["why"], { number, createdAt }: Post): Attention {
  return { why, postNumber: number, at: createdAt };
}

/** Takes a post in: it joins the evidence, and is owed a reply. */
function hear(state: State, event: PostEvent, duty: Duty, { followsChange = false } = {}): State {
  const { type, post, hasOutput } = event;
  const entry = { post, hasOutput, followsChange, isFollowUp: state.said.length > 0 };
  const { posts, described } = state.evidence;
  const isEvidence = hasOutput || type !== "question";
  const isOwedMore = state.owed !== null && rank(state.owed.duty) > rank(duty);
  // Before the first reply, a later post in words alone is only a bump: the reply goes under the one that it answers.
  const isBump = type === "opening" && !hasOutput && state.owed !== null;
  return {
    ...withEvidence(state, {
      posts: isEvidence ? [...posts, entry] : posts,
      described: [...described, ...event.describes],
    }),
    owed: isOwedMore || isBump ? state.owed : { duty, post },
    unanswered: [...state.unanswered, event],
    isOverruled: state.isOverruled && !hasOutput,
  };
}

function rank(duty: Duty): number {
  return DUTIES.findIndex((equals) => equals.some((other) => other === duty));
}

function close(state: State, event: PostEvent): State {
  const { type, post } = event;
  if (state.stage === "solved") return event.hasQuestion ? hear(state, event, "reconsider") : state;
  const solution = { by: type === "solved" ? "author" : "output", post } as const;
  return { ...state, stage: "solved", solution, owed: { duty: "close", post }, unanswered: [event], attention: null };
}

function reopen(state: State, event: PostEvent): State {
  const open = { stage: "waiting", solution: null, handover: null, isOverruled: false, isRelapse: true } as const;
  return hear({ ...state, ...open, fixedAt: event.post.id }, event, "diagnose", { followsChange: true });
}

/** The first fault is gone and something still fails. If no output shows what, all the earlier output is out of date. */
function moveOn(state: State, event: PostEvent): State {
  const moved = { ...setLeadAside(state, event.post), fixedAt: event.post.id };
  return hear(moved, event, "diagnose", { followsChange: !event.hasOutput });
}

/** Doubt alone does not undo what a program printed. */
function dispute(state: State, event: PostEvent): State {
  const { faults = [], findings = [] } = findAdvice(state)?.marker ?? {};
  const isProven = findings.some(({ id, confidence }) => id === faults[0] && confidence === "confirmed");
  if (faults.length === 0) return hear(state, event, "reconsider");
  if (isProven && !event.hasOutput) return hear(state, event, "defend");
  return hear(setLeadAside(state, event.post), event, "diagnose");
}

function dropLastPaste(state: State): State {
  const { posts } = state.evidence;
  const mistaken = posts.findLast(({ hasOutput }) => hasOutput);
  return withEvidence(state, { posts: posts.filter((entry) => entry !== mistaken) });
}

/** A reply pays all that was owed, and its marker says where that leaves the case. */
function remember(state: State, reply: Reply): State {
  const paid = { ...state, owed: null, unanswered: [] };
  const { marker, readTo } = reply;
  if (marker?.kind === "retracted") return paid;
  const said = marker?.move === "reopened" ? [reply] : [...state.said, reply];
  // The post may have closed the case by a file, which is not fetched again.
  const closing = marker?.move === "closed" && state.stage !== "solved" && state.unanswered.at(-1);
  if (closing) return remember(close(state, { ...closing, type: "pods-ready" }), reply);
  if (!isAdvice(reply)) {
    // The asker has been told that a moderator will see the question, so that must hold even if the record is lost.
    const question = marker?.move === "referred" && state.unanswered.findLast(({ hasQuestion }) => hasQuestion);
    return { ...paid, said, attention: question ? refer("question", question.post) : state.attention };
  }

  const { faults = [], tried = [], handover: reason = null } = marker ?? {};
  // New output can take a case back from a person, unless the asker wanted one.
  const handover = state.handover === "asked" ? "asked" : reason;
  const { evidence } = withEvidence(setAside(state, tried, readTo), { isFailing: true });
  const advised: State = {
    ...paid,
    stage: handover ? "handed-over" : faults.length > 0 ? "diagnosed" : "waiting",
    said,
    handover,
    evidence,
    advisedOn: evidence,
    isRelapse: false,
    solution: null,
    attention: state.attention?.why === "may-be-failing" ? null : state.attention,
  };
  return marker?.kind === "withdrawn" ? withdraw(advised, faults, readTo) : advised;
}

function withdraw(state: State, causes: readonly string[], readTo: number): State {
  const noted = { ...setAside(state, causes, readTo), withdrawn: [...new Set([...state.withdrawn, ...causes])] };
  const given = findAdvice(state)?.marker?.faults ?? causes;
  if (!given.some((id) => causes.includes(id))) return noted;
  const stage = state.stage === "diagnosed" ? "waiting" : state.stage;
  return {
    ...noted,
    stage,
    isOverruled: !state.unanswered.some(({ post, hasOutput }) => hasOutput && post.id > readTo),
  };
}

/** Staff who take a case over have seen its posts. */
function mute(state: State, by: Mute): State {
  const seen = by === "takeover" && { attention: null, unanswered: [] };
  return { ...state, ...seen, mutes: new Set([...state.mutes, by]) };
}

function unmute(state: State, by: Mute): State {
  return { ...state, mutes: new Set([...state.mutes].filter((other) => other !== by)) };
}

/** Whoever asks the bot to speak again also takes the case back from a person. */
function resume(state: State, by: Mute): State {
  const open = findAdvice(state)?.marker?.faults.length && !state.isOverruled ? "diagnosed" : "waiting";
  const stage = state.stage === "handed-over" ? open : state.stage;
  return { ...unmute(unmute(state, by), "takeover"), stage, handover: null };
}

function setLeadAside(state: State, post: Post): State {
  return setAside(state, findAdvice(state)?.marker?.faults.slice(0, 1) ?? [], post.id - 1);
}

function setAside(state: State, causes: readonly string[], after: number): State {
  const added = causes.map((id) => [id, after] as const);
  return withEvidence(state, { setAside: new Map([...state.evidence.setAside, ...added]) });
}

function withEvidence(state: State, changes: Partial<Evidence>): State {
  return { ...state, evidence: { ...state.evidence, ...changes } };
}
