import { isAside } from "../../bot/converse/history/marker.ts";
import { plan, selectPostsToOpen, withMarker } from "../../bot/converse/index.ts";
import { describeDiscourse } from "../../bot/forum/index.ts";
import { knowledge } from "./knowledge.ts";
import { makePost, makeRecord, makeThread, NOW } from "./threads.ts";

export const DAY = 24 * 3_600_000;

/** A topic in memory. After each step the planner runs, and its writes land as the worker would land them. */
export function createTalk({ title = "Help", ...given } = {}) {
  const talk = {
    thread: makeThread({ title }),
    record: makeRecord(),
    settings: {
      profile: describeDiscourse("https://forum.example.org"),
      botName: "podmedic",
      categories: null,
      mode: "reply",
      now: NOW,
      ...given,
    },
    knowledge,
    numbered: 0,
    /** The last plan, with the posts whose files it asked for. */
    last: null,
    post: (number) => talk.thread.posts.find((post) => post.number === number),
    add(fields) {
      const { now } = talk.settings;
      talk.thread.posts.push(makePost({ number: ++talk.numbered, createdAt: now, updatedAt: now, ...fields }));
      return talk.thread.posts.at(-1);
    },
    plan() {
      const { thread, settings } = talk;
      // The store finds a topic's own restrictions too.
      const own = talk.record.cases.flatMap(({ restriction }) => restriction ?? []);
      const record = { ...talk.record, restrictions: [...own, ...(talk.record.restrictions ?? [])] };
      const opened = selectPostsToOpen(thread, record, talk.knowledge, settings);
      const refs = opened.flatMap(({ id, uploads }) => uploads.map(({ ref }) => `${id} ${ref}`));
      const posts = thread.posts.map((post) => ({
        ...post,
        attachments: post.attachments.filter(({ ref }) => refs.includes(`${post.id} ${ref}`)),
      }));
      talk.last = { ...plan({ ...thread, posts }, record, talk.knowledge, settings), opened };
      return talk.last;
    },
    /** Lands the writes that `lands` lets through, and returns a line for each. */
    run(lands = () => true) {
      const { writes, cases } = talk.plan();
      const isDry = talk.settings.mode === "dry-run";
      const landed = writes.filter((write) => (!isDry || write.takesBack || talk.record.approved) && lands(write));
      const lines = landed.map((write) => land(talk, write));
      const delivery = isDry && landed.length === 0 ? "dry-run" : landed.length < writes.length ? "waiting" : "none";
      const kept = talk.record.cases.filter((one) => !cases.some((other) => other.case === one.case));
      talk.record = {
        ...talk.record,
        reanalysis: null,
        approved: null,
        cases: [...kept, ...cases.map((one) => ({ ...one, delivery }))],
      };
      return lines;
    },
  };
  return talk;
}

function land(talk, write) {
  const { kind, faults, handover, rung, key, move } = write.marker;
  const content = withMarker(write.text, write.marker);
  const gist = handover ? `handover (${handover})` : `${faults.join("+") || "asks"}${rung ? ` rung ${rung}` : ""}`;
  const what = kind === "command" ? `re:${key.split("-")[2]}` : kind !== "answer" ? kind : isAside(move) ? move : gist;
  if (write.action === "edit") {
    Object.assign(talk.post(write.post.number), content);
    return `edit ${write.post.number}: ${what}`;
  }
  if (talk.record.claims[key]?.state === "posted") throw new Error(`${key} was planned a second time`);
  const { replyTo, whisper } = write;
  const post = talk.add({
    ...content,
    author: "podmedic",
    staff: true,
    replyTo,
    kind: whisper ? "whisper" : "regular",
  });
  talk.record.claims[key] = { state: "posted", postId: post.id };
  return `${whisper ? "whisper" : "reply"} to ${replyTo}: ${what}`;
}

/**
 * Plays the steps, and returns the talk with what the bot wrote after the last. A step is a text by the asker,
 * a post's fields, a function of the talk, or a list of steps that the bot sees all at once.
 */
export function play(steps, options = {}) {
  const talk = createTalk(options);
  let wrote = [];
  for (const step of steps) {
    for (const part of [step].flat()) {
      if (typeof part === "function") part(talk);
      else talk.add(typeof part === "string" ? { text: part } : part);
    }
    wrote = talk.run();
    const { last } = talk;
    const again = talk.settings.mode === "dry-run" ? [] : talk.run();
    if (again.length > 0) throw new Error(`A second look wrote again: ${again}`);
    talk.last = last;
  }
  return Object.assign(talk, {
    wrote,
    case: talk.record.cases.find(({ postNumber }) => postNumber === 1),
    said: talk.last.writes.map(({ text }) => text).join("\n\n"),
  });
}

export const by = (author, text, fields = {}) => ({ author, text, ...fields });
export const staff = (text, fields = {}) => ({ author: "moderator", staff: true, text, ...fields });
export const whisper = (text, fields = {}) => staff(text, { kind: "whisper", ...fields });
export const edit = (number, text) => (talk) =>
  Object.assign(talk.post(number), { text, updatedAt: talk.settings.now });
export const change = (number, fields) => (talk) => Object.assign(talk.post(number), fields);
export const topic = (fields) => (talk) => Object.assign(talk.thread, fields);
export const mode = (name) => (talk) => Object.assign(talk.settings, { mode: name });
export const wait = (ms) => (talk) => Object.assign(talk.settings, { now: talk.settings.now + ms });
export const know = (value) => (talk) => Object.assign(talk, { knowledge: value });
export const loseRecord = (talk) => Object.assign(talk, { record: makeRecord() });
export const requestReanalysis = (talk) => Object.assign(talk.record, { reanalysis: "request" });
export const approve = (id) => (talk) => Object.assign(talk.record, { reanalysis: "request", approved: id });
export const remove = (number) => (talk) => {
  talk.thread.posts = talk.thread.posts.filter((post) => post.number !== number);
};

/** A post that links one file, with what the worker made of it. */
export function attach(text, file, fields = {}) {
  const upload = { name: file.name ?? "init.log", ref: "a1b2.log", image: file.fromImage };
  const attachments = [{ state: "read", cut: false, ...file, ...upload }];
  return { text: `${text}\n[file|attachment](upload://a1b2.log)`, uploads: [upload], attachments, ...fields };
}

/** The bundled knowledge before it knew one cause. */
export function without(id) {
  return { ...knowledge, revision: "earlier", causes: new Map([...knowledge.causes].filter(([key]) => key !== id)) };
}

/** Merges the topic into another that has one post, as Discourse does: the first post is copied under a new id. */
export const mergeIntoAnother = (host) => (talk) => {
  const moved = talk.thread.posts.map((post) => ({
    ...post,
    id: post.number === 1 ? 100 + talk.numbered + 1 : post.id,
    number: post.number + 1,
    replyTo: post.replyTo && post.replyTo + 1,
  }));
  talk.numbered += 1;
  talk.thread = makeThread({ id: 8, title: "Another topic", posts: [makePost({ ...host, id: 50 }), ...moved] });
  talk.record = makeRecord({ topicId: 8 });
};
