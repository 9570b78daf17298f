import { isWatched, type Knowledge, type Source, STRANGER } from "../knowledge/index.ts";
import { readKubectl } from "./commands.ts";
import { ownerOfName } from "./line-owner.ts";
import { introducesOutput, isCalledFine, sentenceAround } from "./prose.ts";
import type { RoleFinder } from "./roles.ts";
import type { Command, Mention, Owner } from "./types.ts";

/** What is known about the output that comes next. */
export interface Context {
  owner: Owner;
  source?: Source;
  command?: Command;
  evidence?: string;
  /** The prose before it announces output. */
  announced?: boolean;
  /** Output has begun, in this fence (0 for none). */
  fence?: number;
}

export function afterCommand(command: Command, roles: RoleFinder): Context {
  const named = command.target ? ownerOfName(command.target, command.targetIsPod, roles) : {};
  // A selector's value or a node's name says nothing about the output's owner.
  const isVague = named.role === STRANGER && !command.targetIsPod && command.source !== "logs";
  const owner = { ...(isVague ? {} : named), container: command.container, namespace: command.namespace };
  return { owner, source: command.source, command };
}

/** Talk of another program goes on until something else is named; a tie to the watched one must be made anew. */
export function afterOutput({ owner: { role } }: Context, knowledge: Knowledge): Context {
  return { owner: role && !isWatched(role, knowledge) ? { role, hinted: true } : {} };
}

export function afterProse(
  text: string,
  mentions: readonly Mention[],
  context: Context,
  roles: RoleFinder,
  knowledge: Knowledge,
): Context {
  const quoted = readKubectl(text);
  if (quoted && quoted.source !== "shell" && (quoted.target || mentions.length === 0))
    return afterCommand(quoted, roles);
  const announced = text.endsWith(":");
  const last = mentions.at(-1);
  if (!last)
    return { ...(context.command || context.owner.pod ? context : afterOutput(context, knowledge)), announced };
  if (!isWatched(last.role, knowledge)) return { owner: { role: last.role, pod: last.pod, hinted: true }, announced };

  // Naming the watched program in passing does not make the next output its own.
  const [from, to] = sentenceAround(text, last.start, last.end);
  if (isCalledFine(text, last.start)) return { owner: {}, announced };
  const pod = mentions.findLast((mention) => mention.pod && mention.role === last.role && mention.start >= from)?.pod;
  const introduces = to >= text.length - 1 && introducesOutput(text.slice(from));
  return { owner: introduces || pod ? { role: last.role, pod, hinted: !(introduces && pod) } : {}, announced };
}
