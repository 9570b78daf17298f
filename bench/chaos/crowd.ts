import { type Post, type PracticeForum, samples } from "../../practice-forum/index.ts";
import type { Dice } from "./dice.ts";

const FAILING = samples.slice(0, -1);
const UNRELATED = [
  { title: "How do I change the logo?", raw: "We would like our own logo on the sign-in page." },
  { title: "Is redis-ha in the app store?", raw: "I would like to try it one day." },
];

/** Opens one topic, perhaps with more posts in it, and gives those that deserve a reply. */
export function openTopic(forum: PracticeForum, dice: Dice): Post[] {
  const isFailing = dice.roll("failing") < 0.85;
  const { title, raw } = dice.pick("sample", isFailing ? FAILING : UNRELATED);
  const first = forum.openTopic({ title, raw });
  if (dice.roll("bystander") < 0.3) forum.reply(first.topicId, { author: "bystander", raw: "+1, following this." });
  return isFailing ? [first] : [];
}
