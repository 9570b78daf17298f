import { UserError } from "./errors.ts";

/** Takes an id, or a link such as `/t/some-title/42/3` or `/t/42/3` on the configured forum. */
export function parseTopicId(topic: string, forumUrl: string): number {
  if (/^[1-9]\d{0,14}$/.test(topic)) return Number(topic);
  const [url, forum] = [URL.parse(topic), new URL(`${forumUrl}/t/`)];
  const path = url?.host === forum.host && url.pathname.startsWith(forum.pathname) ? url.pathname : "";
  const id = /^(?:[^/]*[^\d/][^/]*\/)?([1-9]\d{0,14})(?:[/.]|$)/.exec(path.slice(forum.pathname.length))?.[1];
  if (id === undefined) throw new UserError(`${topic} is neither a topic's id nor a link to a topic on ${forumUrl}`, 2);
  return Number(id);
}
