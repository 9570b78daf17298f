import { gzipSync } from "node:zlib";
import { type Post, type PracticeForum, samples } from "../../practice-forum/index.ts";
import type { Dice } from "./dice.ts";

/** What the bot owes the crowd so far. */
export type Expected = {
  /** Each post that deserves a reply, and the id of the post that opened its case. */
  dueReplies: { post: Post; caseId: number }[];
  /** The ids of the cases whose asker wants a person. */
  handovers: number[];
  /** The private names that their posters have taken back. */
  withdrawn: Set<string>;
  /** Topics that were deleted or made private, with the bot's replies in them. */
  hiddenTopics: Set<number>;
};

export type Crowd = {
  /** Opens one topic, and may add to an earlier one. */
  openTopic(): void;
  /** Lets the askers who have had their reply act again. True once none is left waiting. */
  followUp(): boolean;
  expected: Expected;
  /** How often each thing was done. */
  tally: Map<string, number>;
};

/** Each post that will be taken back names a namespace of its own, which the reply's commands repeat. */
export const PRIVATE_NAME = /payroll-\d+-prod/g;

const FAILING = samples.slice(0, -1);
const UNRELATED = [
  { title: "How do I change the logo?", raw: "We would like our own logo on the sign-in page." },
  { title: "Is redis-ha in the app store?", raw: "I would like to try it one day." },
];
const ASKS_FOR_PERSON = "I would like a human to look at this, please.";
const TAKE_BACKS = [
  "post edited",
  "post edited without waiting",
  "post edited in a closed topic",
  "post deleted",
  "topic deleted",
  "topic made private",
] as const;

const [ME_TOO] = samples;

export function createCrowd(forum: PracticeForum, dice: Dice): Crowd {
  const expected: Expected = { dueReplies: [], handovers: [], withdrawn: new Set(), hiddenTopics: new Set() };
  const tally = new Map<string, number>();
  const joinable: number[] = [];
  /** What the author of a post does once `isReady`. */
  const waiting = new Set<{ isReady(): boolean; act(): void }>();
  const count = (kind: string): void => void tally.set(kind, (tally.get(kind) ?? 0) + 1);
  let names = 0;

  function expectReply(post: Post, caseId = post.id): Post {
    expected.dueReplies.push({ post, caseId });
    return post;
  }

  function findReply({ topicId, number }: Post): Post | undefined {
    return forum.posts({ topicId, author: forum.botUsername }).find(({ replyTo }) => (replyTo ?? 1) === number);
  }

  /** Each file differs, so that none is found in the cache. */
  function sometimesAttach(raw: string, odds = 0.15): string {
    if (dice.roll("attach") >= odds) return raw;
    count("attachment");
    const text = `${raw}\n\n# saved ${tally.get("attachment")}\n`;
    const file = dice.roll("pack") < 0.2 ? forum.upload("out.log.gz", gzipSync(text)) : forum.upload("nohup.out", text);
    return `The output is attached.\n\n${file.markdown}`;
  }

  function openFailing(): Post {
    const { title, raw, followUp } = dice.pick("sample", FAILING);
    const post = expectReply(forum.openTopic({ title, raw: sometimesAttach(raw) }));
    const wantsPerson = dice.roll("handover") < 0.1;
    const next = wantsPerson ? ASKS_FOR_PERSON : followUp && sometimesAttach(followUp);
    if (next) {
      waiting.add({
        isReady: () => findReply(post) !== undefined,
        act() {
          expectReply(forum.reply(post.topicId, { raw: next }), post.id);
          if (wantsPerson) expected.handovers.push(post.id);
          count(wantsPerson ? "handover" : "follow-up");
        },
      });
    }
    if (raw !== ME_TOO.raw) joinable.push(post.topicId);
    return post;
  }

  function openToTakeBack(): Post {
    const name = `payroll-${++names}-prod`;
    // In turn, so that even a short run has each kind.
    const how = TAKE_BACKS[names % TAKE_BACKS.length] ?? TAKE_BACKS[0];
    const raw = sometimesAttach(describeFailure(name), 0.4);
    // Deleting a first post deletes its topic, so that post is someone else's, further down.
    const post = expectReply(
      how === "post deleted"
        ? forum.reply(expectReply(forum.openTopic({ title: ME_TOO.title, raw: ME_TOO.raw })).topicId, {
            author: "neighbour",
            raw,
          })
        : forum.openTopic({ title: `Redis in ${name} will not start`, raw }),
    );
    waiting.add({
      isReady: () => how === "post edited without waiting" || findReply(post) !== undefined,
      act() {
        if (findReply(post)?.raw.includes(name)) count("name quoted, then taken back");
        if (how === "post edited in a closed topic") forum.closeTopic(post.topicId);
        if (how === "topic made private") forum.makePrivate(post.topicId);
        else if (how === "topic deleted" || how === "post deleted") forum.deletePost(post.id);
        else forum.edit(post.id, { title: "Redis will not start", raw: describeFailure("web") });
        if (how.startsWith("topic")) expected.hiddenTopics.add(post.topicId);
        expected.withdrawn.add(name);
        count(how);
      },
    });
    return post;
  }

  function openAny(): Post {
    const roll = dice.roll("kind");
    if (roll < 0.15) return forum.openTopic(dice.pick("other", UNRELATED));
    return roll < 0.27 ? openToTakeBack() : openFailing();
  }

  return {
    expected,
    tally,

    openTopic() {
      const { topicId } = openAny();
      if (dice.roll("bystander") < 0.3) forum.reply(topicId, { author: "bystander", raw: "+1, following this." });

      // Someone else's failure in a recent topic, whose job may be in any state by now.
      const back = 1 + Math.floor(dice.roll("how far back") * 20);
      const [joined] = dice.roll("me too") < 0.15 ? joinable.splice(-back, 1) : [];
      if (joined === undefined) return;
      expectReply(forum.reply(joined, { author: "neighbour", raw: ME_TOO.raw }));
      count("second case");
    },

    followUp() {
      for (const author of waiting) {
        if (!author.isReady()) continue;
        waiting.delete(author);
        author.act();
      }
      return waiting.size === 0;
    },
  };
}

function describeFailure(namespace: string): string {
  return [
    `$ kubectl -n ${namespace} get pods`,
    "redis-ha-server-0   0/2   Init:0/1   0   31m",
    `$ kubectl -n ${namespace} describe pod redis-ha-server-0`,
    "mount: unknown filesystem type 'nfs'",
  ].join("\n");
}
