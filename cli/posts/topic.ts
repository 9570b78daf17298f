import type { ForumProfile } from "../../bot/forum/index.ts";
import { UserError } from "../errors.ts";

/** Takes a topic's id, or a link to it or to one of its posts. */
export function parseTopic(topic: string, { links, url }: ForumProfile): { topicId: number; postNumber: number } {
  const parsed = /^[1-9]\d{0,14}$/.test(topic) ? { topicId: Number(topic), postNumber: 1 } : links.parse(topic);
  if (!parsed) throw new UserError(`${topic} is neither a topic's id nor a link to a topic on ${url}`, 2);
  return parsed;
}
