import { escapeRegExp, isWatched, OTHER_ROLE, type Subject } from "../../knowledge/index.ts";
import { oncePer } from "../once-per.ts";
import type { RoleFinder } from "../output/owners.ts";
import { isPodName, workloadOf } from "../output/shapes.ts";
import type { Mention, Row } from "../types.ts";

export type MentionFinder = (text: string) => Mention[];

const NAME = /(?<![\w-])[a-z][a-z0-9]{0,62}(?:-[a-z0-9]{1,63}){1,12}(?![\w-]|\.\d)/gi;
const CONJUNCTION = /^ ?(?:and(?: the)?|[、+&/和与跟及]|以及|还有) ?$/;

const wordFinder = oncePer((subject: Subject) => {
  const named = Object.entries(subject.roles).filter(([, { words }]) => words.length > 0);
  const groups = named.map(([, { words }]) => `(${words.map(wordSource).join("|")})`);
  return { finder: new RegExp(groups.join("|") || "(?!)", "gi"), roles: named.map(([role]) => role) };
});

/** Finds the pods and roles that a sentence talks about, the other workloads in the post's tables included. */
export function createMentionFinder(subject: Subject, roles: RoleFinder, rows: readonly Row[]): MentionFinder {
  const listed = new Set(rows.filter((row) => row.table === "pods").flatMap((row) => [row.name, workloadOf(row.name)]));
  const words = wordFinder(subject);
  return (text) => {
    const mentions: Mention[] = [];
    const rest = text.replace(NAME, (written: string, start: number) => {
      const name = written.toLowerCase();
      const known = roles.ofName(name);
      const isPod = (known?.mayBePod ?? true) && isPodName(name);
      if (!known && !listed.has(name) && !(isPod && /-.*-/.test(name))) return written;
      const pod = isPod ? name : undefined;
      mentions.push({ start, end: start + name.length, role: known?.role ?? OTHER_ROLE, pod, isRoleGuessed: !isPod });
      return " ".repeat(written.length);
    });
    for (const found of rest.matchAll(words.finder)) {
      const role = words.roles[found.findIndex((group, at) => at > 0 && group !== undefined) - 1];
      mentions.push({ start: found.index, end: found.index + found[0].length, role, isRoleGuessed: true });
    }
    mentions.sort((a, b) => a.start - b.start);
    return preferWatched(mentions, text, subject);
  };
}

/** The last thing named before `start`, or else the first after it. */
export function nearestMention(mentions: readonly Mention[], start: number): Mention | undefined {
  return mentions.findLast((mention) => mention.start <= start) ?? mentions[0];
}

/** What is said of "redis and mysql" is said of Redis. */
function preferWatched(mentions: readonly Mention[], text: string, subject: Subject): Mention[] {
  const groups: Mention[][] = [];
  for (const mention of mentions) {
    const group = groups.at(-1);
    const previous = group?.at(-1);
    if (group && previous && CONJUNCTION.test(text.slice(previous.end, mention.start))) group.push(mention);
    else groups.push([mention]);
  }
  return groups.flatMap((group) => {
    const watched = group.filter(({ role }) => isWatched(role, { subject }));
    return watched.length > 0 ? watched : group;
  });
}

function wordSource(word: string): string {
  return /^\w/.test(word) ? `(?<![a-z])${escapeRegExp(word)}s?(?![a-z])` : escapeRegExp(word);
}
