import { type Evidence, type Knowledge, STRANGER } from "../knowledge/schema.ts";
import type { Source } from "../knowledge/signal-schema.ts";
import { readKubectl } from "./commands.ts";
import { ownerOfName, readOwnerClue } from "./line-owner.ts";
import type { MentionFinder } from "./mentions.ts";
import { isClearlyProse, sentenceAround } from "./prose.ts";
import type { RoleFinder } from "./roles.ts";
import { isDescribeField, isEvent, isProgramLine } from "./shapes.ts";
import type { Block, Command, Line, Owner, Row } from "./types.ts";

/** What earlier passes found out about single lines. */
export interface LineFacts {
  commands: ReadonlyMap<Line, Command>;
  rows: ReadonlyMap<Line, Row>;
  /** The evidence that a line's own words identify. */
  recognised: ReadonlyMap<Line, [string, Evidence]>;
  headings: ReadonlySet<Line>;
  roles: RoleFinder;
  findMentions: MentionFinder;
}

/** What is known about the output that comes next. */
interface Context {
  owner: Owner;
  source?: Source;
  command?: Command;
  evidence?: string;
  /** Output has begun, in this fence (0 for none). */
  fence?: number;
}

const LONGEST_HINTING_LINE = 1000;

/** Splits lines into prose, commands and output, and ties each piece of output to its pod. */
export function readBlocks(lines: readonly Line[], facts: LineFacts, knowledge: Knowledge): Block[] {
  const blocks: Block[] = [];
  let context: Context = { owner: {} };
  lines.forEach((line, at) => {
    const command = facts.commands.get(line);
    if (context.fence !== undefined && context.fence !== line.fence) context = afterOutput(context, knowledge);
    if (command) {
      context = afterCommand(command, facts.roles);
      blocks.push({ ...context.owner, kind: "command", command, evidence: [], lines: [line], mentions: [] });
    } else if (isProse(line, context, facts)) {
      if (context.fence !== undefined) context = afterOutput(context, knowledge);
      const mentions = facts.findMentions(line.text);
      const inherited = context.owner.role ? { role: context.owner.role, hinted: true } : {};
      const block: Block = { ...inherited, kind: "prose", evidence: [], lines: [line], mentions };
      blocks.push(block);
      context = afterProse(block, line, context, facts, knowledge);
    } else {
      context = { ...withLineShape(line, context, facts), fence: line.fence };
      const clue = facts.rows.has(line) ? null : readOwnerClue(line, lines[at + 1], facts.roles);
      const owner = ownerOfOutput(
        line,
        clue ? merge(context.owner, clue.owner, facts.roles) : context.owner,
        context,
        facts,
      );
      if (clue?.lasts || (!clue && !facts.rows.has(line))) context.owner = owner;
      addOutput(blocks, line, owner.role ? owner : { ...owner, ...hintInLine(line, facts, knowledge) }, context, facts);
    }
  });
  return blocks;
}

function isProse(line: Line, context: Context, facts: LineFacts): boolean {
  if (facts.headings.has(line)) return true;
  if (line.plain === "" || isProgramLine(line.text)) return false;
  const row = facts.rows.get(line);
  if (
    row &&
    line.text.indexOf(row.name) <= (row.namespace?.length ?? 0) + 25 &&
    !/^\p{Lu}|^\p{sc=Han}/u.test(line.text)
  )
    return false;
  if (isClearlyProse(line)) return true;
  const inOutput = line.fence !== 0 || context.fence !== undefined || context.command !== undefined;
  return !inOutput && !facts.recognised.has(line) && !/^[a-z/][\w./-]{0,60}: \S+ \S+ /.test(line.text);
}

function afterCommand(command: Command, roles: RoleFinder): Context {
  const named = command.target ? ownerOfName(command.target, command.targetIsPod, roles) : {};
  // A selector's value or a node's name says nothing about the output's owner.
  const isVague = named.role === STRANGER && !command.targetIsPod && command.source !== "logs";
  const owner = { ...(isVague ? {} : named), container: command.container, namespace: command.namespace };
  return { owner, source: command.source, command };
}

/** Talk of another program goes on until something else is named; a tie to the watched one must be made anew. */
function afterOutput({ owner: { role } }: Context, knowledge: Knowledge): Context {
  return { owner: role && !knowledge.subject.roles[role]?.watched ? { role, hinted: true } : {} };
}

function afterProse(block: Block, line: Line, context: Context, facts: LineFacts, knowledge: Knowledge): Context {
  const quoted = readKubectl(line.text);
  if (quoted && quoted.source !== "shell" && (quoted.target || !block.mentions.length)) {
    block.command = quoted;
    return afterCommand(quoted, facts.roles);
  }
  const last = block.mentions.at(-1);
  if (!last)
    return context.command || facts.headings.has(line) || context.owner.pod ? context : afterOutput(context, knowledge);
  // "redis-0 has two containers, and redis exits" is still about that pod.
  const [sentenceStart] = sentenceAround(line.text, last.start, last.end);
  const isRecent = sentenceAround(line.text, line.text.length - 1, line.text.length)[0] <= last.start;
  if (!isRecent && knowledge.subject.roles[last.role ?? ""]?.watched) return { owner: {} };
  const pod = block.mentions.findLast(
    (mention) => mention.pod && mention.role === last.role && mention.start >= sentenceStart,
  )?.pod;
  return { owner: { role: last.role, pod, hinted: pod === undefined } };
}

function withLineShape(line: Line, context: Context, { recognised, rows }: LineFacts): Context {
  const { text } = line;
  if (rows.has(line)) return { ...context, source: "get", evidence: undefined };
  if (isEvent(text)) {
    // Only `describe` prints events without the object that they are about.
    const source =
      /^(?:Warning|Normal|Events:|Type )/.test(text) && context.source !== "events" ? "describe" : "events";
    return { ...context, source, evidence: undefined };
  }
  if (isDescribeField(text)) return { ...context, source: "describe", evidence: undefined };
  const [id, evidence] = recognised.get(line) ?? [];
  if (
    !evidence ||
    (evidence.from === "logs" && (context.source === "describe" || context.source === "events") && !isProgramLine(text))
  ) {
    return context;
  }
  return { ...context, source: context.source === "shell" ? "shell" : (evidence.from ?? context.source), evidence: id };
}

function merge(known: Owner, clue: Owner, roles: RoleFinder): Owner {
  if (clue.role === undefined) {
    const byContainer = clue.container && (!known.role || known.hinted) ? roles.ofContainer(clue.container) : undefined;
    return { ...known, ...clue, ...(byContainer && { role: byContainer, hinted: false }) };
  }
  const isSame = clue.role === known.role && (!clue.pod || clue.pod === known.pod);
  return isSame ? { ...known, ...clue, pod: known.pod, hinted: false } : { namespace: known.namespace, ...clue };
}

function ownerOfOutput(line: Line, owner: Owner, context: Context, { rows, recognised }: LineFacts): Owner {
  const row = rows.get(line);
  if (row) {
    const pod = row.table === "pods" ? row.name : undefined;
    return { role: row.role, pod, namespace: row.namespace ?? owner.namespace };
  }
  const [id, evidence] = recognised.get(line) ?? [];
  if (!evidence?.of || evidence.from !== "logs" || id !== context.evidence) return owner;
  const container = evidence.container?.includes(owner.container ?? "") ? owner.container : evidence.container?.[0];
  if (owner.role === evidence.of) return { ...owner, container, hinted: false };
  // A line's own shape outweighs the prose before it, and tells what a pod with an unknown name runs.
  if (owner.role === STRANGER && owner.pod) return { ...owner, role: evidence.of, container };
  const isNamed = owner.role !== undefined && !owner.hinted && owner.container !== undefined;
  return isNamed ? owner : { role: evidence.of, container, namespace: owner.namespace };
}

/** Output that nothing introduces may still name a volume, script or image of the watched program. */
function hintInLine({ text }: Line, { findMentions }: LineFacts, knowledge: Knowledge): Owner {
  const mentions = findMentions(text.slice(0, LONGEST_HINTING_LINE));
  const isOurs = mentions.length > 0 && mentions.every(({ role }) => knowledge.subject.roles[role ?? ""]?.watched);
  return isOurs ? { role: mentions[0]?.role, hinted: true } : {};
}

function addOutput(
  blocks: Block[],
  line: Line,
  owner: Owner,
  { source, command, evidence }: Context,
  { rows }: LineFacts,
): void {
  const last = blocks.at(-1);
  const goesOn =
    last?.kind === "output" &&
    last.lines.at(-1)?.fence === line.fence &&
    rows.get(last.lines[0] as Line)?.table === rows.get(line)?.table &&
    last.source === source &&
    last.role === owner.role &&
    last.pod === owner.pod &&
    last.container === owner.container;
  const block: Block = goesOn ? last : { kind: "output", source, command, evidence: [], lines: [], mentions: [] };
  if (!goesOn) blocks.push(block);
  Object.assign(block, owner);
  block.lines.push(line);
  if (evidence && !block.evidence.includes(evidence)) block.evidence.push(evidence);
}
