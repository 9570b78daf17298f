import { type Post, type PracticeForum, samples } from "../../practice-forum/index.ts";
import type { Dice } from "./dice.ts";

const FAILING = samples.slice(0, -1);
const UNRELATED = [
  { title: "How do I change the logo?", raw: "We would like our own logo on the sign-in page." },
  { title: "Is redis-ha in the app store?", raw: "I would like to try it one day." },
];

const [ME_TOO] = samples;

/** Each call opens one topic, may add to an earlier one, and gives the new posts that deserve a reply. */
export function createCrowd(forum: PracticeForum, dice: Dice): () => Post[] {
  const joinable: number[] = [];
  return () => {
    const isFailing = dice.roll("failing") < 0.85;
    const { title, raw } = dice.pick("sample", isFailing ? FAILING : UNRELATED);
    const first = forum.openTopic({ title, raw });
    const deserving = isFailing ? [first] : [];
    if (dice.roll("bystander") < 0.3) forum.reply(first.topicId, { author: "bystander", raw: "+1, following this." });
    if (raw !== ME_TOO.raw) joinable.push(first.topicId);

    // Someone else's failure in a recent topic, whose job may be in any state by now.
    const back = 1 + Math.floor(dice.roll("how far back") * 20);
    const [topicId] = dice.roll("me too") < 0.15 ? joinable.splice(-back, 1) : [];
    if (topicId !== undefined) deserving.push(forum.reply(topicId, { author: "neighbour", raw: ME_TOO.raw }));
    return deserving;
  };
}
