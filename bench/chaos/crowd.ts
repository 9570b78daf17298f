import { gzipSync } from "node:zlib";
import { type Post, type PracticeForum, samples } from "../../practice-forum/index.ts";
import type { Dice } from "./dice.ts";

/** A post that deserves a reply, and the id of the post that opened its case. */
export type DueReply = { post: Post; caseId: number };

export type Crowd = {
  /** Opens one topic, and may add to an earlier one. */
  openTopic(): void;
  /** Lets the askers who have had their reply post again. True once none is left waiting. */
  followUp(): boolean;
  dueReplies: DueReply[];
  /** How many posts of each kind were written. */
  tally: Map<string, number>;
};

const FAILING = samples.slice(0, -1);
const UNRELATED = [
  { title: "How do I change the logo?", raw: "We would like our own logo on the sign-in page." },
  { title: "Is redis-ha in the app store?", raw: "I would like to try it one day." },
];
const ASKS_FOR_PERSON = "I would like a human to look at this, please.";

const [ME_TOO] = samples;

export function createCrowd(forum: PracticeForum, dice: Dice): Crowd {
  const dueReplies: DueReply[] = [];
  const tally = new Map<string, number>();
  const joinable: number[] = [];
  const waiting = new Map<Post, { kind: string; raw: string }>();
  const count = (kind: string): void => void tally.set(kind, (tally.get(kind) ?? 0) + 1);

  /** Each file differs, so that none is found in the cache. */
  function sometimesAttach(raw: string): string {
    if (dice.roll("attach") >= 0.15) return raw;
    count("attachment");
    const text = `${raw}\n\n# saved ${tally.get("attachment")}\n`;
    const file = dice.roll("pack") < 0.2 ? forum.upload("out.log.gz", gzipSync(text)) : forum.upload("nohup.out", text);
    return `The output is attached.\n\n${file.markdown}`;
  }

  function openFailing(): Post {
    const { title, raw, followUp } = dice.pick("sample", FAILING);
    const post = forum.openTopic({ title, raw: sometimesAttach(raw) });
    dueReplies.push({ post, caseId: post.id });
    if (dice.roll("handover") < 0.1) waiting.set(post, { kind: "handover", raw: ASKS_FOR_PERSON });
    else if (followUp) waiting.set(post, { kind: "follow-up", raw: sometimesAttach(followUp) });
    if (raw !== ME_TOO.raw) joinable.push(post.topicId);
    return post;
  }

  return {
    dueReplies,
    tally,

    openTopic() {
      const { topicId } = dice.roll("failing") < 0.85 ? openFailing() : forum.openTopic(dice.pick("other", UNRELATED));
      if (dice.roll("bystander") < 0.3) forum.reply(topicId, { author: "bystander", raw: "+1, following this." });

      // Someone else's failure in a recent topic, whose job may be in any state by now.
      const back = 1 + Math.floor(dice.roll("how far back") * 20);
      const [joined] = dice.roll("me too") < 0.15 ? joinable.splice(-back, 1) : [];
      if (joined === undefined) return;
      const post = forum.reply(joined, { author: "neighbour", raw: ME_TOO.raw });
      dueReplies.push({ post, caseId: post.id });
      count("second case");
    },

    followUp() {
      for (const [first, { kind, raw }] of waiting) {
        const replies = forum.posts({ topicId: first.topicId, author: forum.botUsername });
        if (!replies.some(({ replyTo }) => (replyTo ?? 1) === 1)) continue;
        waiting.delete(first);
        dueReplies.push({ post: forum.reply(first.topicId, { raw }), caseId: first.id });
        count(kind);
      }
      return waiting.size === 0;
    },
  };
}
