import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import type { Block } from "../types.ts";

const MAX_LINE_LENGTH = 2000;
/** With fewer other characters than this, a line says nothing but the namespace. */
const MAX_FILLER = 20;

const NAME = "([a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)(?![\\w-])";
const WORDINGS = [
  new RegExp(`\\b(?:[Ii]n|into|under|to) (?:the |our |my |a )?["']?${NAME}["']? (?:[Nn]amespace|ns)\\b`),
  new RegExp(
    `(?:\\b(?:[Ii]n|into|under) (?:the |a )?(?:[Nn]amespace|ns)(?: called| named)? |\\b[Nn]amespace(?: is |: ?| ?= ?))["']?${NAME}`,
  ),
  new RegExp(`(?<![\\w-])${NAME}["']? ?(?:这个)?(?:命名空间|名称空间|namespace ?[下里中])`),
  new RegExp(`(?:命名空间|名称空间|namespace(?= ?[是为]))(?: ?[是为叫:])? ?["']?${NAME}`),
];
const NOT_A_NAMESPACE =
  /^(?:a|an|the|this|that|same|its|own|my|our|your|their|one|any|each|every|another|other|different|separate|new|wrong|right|correct|which|where|and|or|but|is|in|of|with|not|empty|fine|stuck|dedicated|custom|pods?)$/;

/** The watched program's namespace, as in "orders-redis-0 in namespace shop" or a bare "the namespace is shop". */
export function readStatedNamespace({ kind, lines, mentions }: Block, knowledge: Knowledge): string | undefined {
  const text = kind === "prose" ? (lines[0]?.text.slice(0, MAX_LINE_LENGTH) ?? "") : "";
  if (!/amespace|\bns\b|空间/.test(text)) return undefined;
  for (const wording of WORDINGS) {
    const found = wording.exec(text);
    const name = found?.[1];
    if (!found || !name || NOT_A_NAMESPACE.test(name)) continue;
    const end = found.index + found[0].length;
    // Chinese names the thing after its namespace, and English before.
    const subject =
      mentions.find(({ start }) => start >= end && /^ ?[下里中内]?面?的 ?$/.test(text.slice(end, start))) ??
      mentions.findLast(({ start }) => start < found.index);
    const standsAlone = mentions.length === 0 && text.length - found[0].length < MAX_FILLER;
    if (standsAlone || isWatched(subject?.role, knowledge)) return name;
  }
  return undefined;
}
