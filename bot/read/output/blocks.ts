import { type Evidence, isWatched, type Knowledge, OTHER_ROLE, type Source } from "../../knowledge/index.ts";
import type { MentionFinder } from "../prose/mentions.ts";
import { isClearlyProse, isTaggedTitle, sentenceAround } from "../prose/sentences.ts";
import { isCalledFine, turnsToAnotherPod } from "../statement/stance.ts";
import { hasWords } from "../statement/words.ts";
import type { Block, Command, Line, Mention, Owner, Row } from "../types.ts";
import { readKubectl } from "./commands.ts";
import { mayShareNamespace, ownerOfName, type RoleFinder, readOwnerClue } from "./owners.ts";
import { isDescribeField, isEvent, isProgramLine } from "./shapes.ts";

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
  /** The prose before it announces output. */
  announced?: boolean;
  /** Output has begun, in this fence (0 for none). */
  fence?: number;
}

const MAX_HINT_LENGTH = 1000;
/** A name as the answer to a question looks like output when it is in inline code, or after its label. */
const BARE_ANSWER = /^(?:[Nn]amespace: |[a-z0-9-]{1,63}\/)?[a-z][a-z0-9-]*$/;
const ABOUT_A_POD = /\b(?:volumes?|probe|image|container|pod)\b/i;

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
      const inherited = context.owner.role ? { role: context.owner.role, isRoleGuessed: true } : {};
      const before = context.command;
      if (!facts.headings.has(line)) context = afterProse(line.text, mentions, context, facts.roles, knowledge);
      const quoted = context.command === before ? undefined : context.command;
      blocks.push({ ...inherited, kind: "prose", command: quoted, evidence: [], lines: [line], mentions });
    } else {
      context = { ...withLineShape(line, context, facts), fence: line.fence };
      const clue = facts.rows.has(line) ? null : readOwnerClue(line, lines[at + 1], facts.roles);
      const named = clue ? mergeOwners(context.owner, clue.owner, facts.roles) : context.owner;
      const owner = ownerOfOutput(line, named, context, facts);
      if (clue?.lasts || (!clue && !facts.rows.has(line))) context.owner = owner;
      const guessed = owner.role ? {} : guessOwnerFromText(line, facts, knowledge);
      addOutput(blocks, line, { ...owner, ...guessed }, context, facts);
    }
  });
  return blocks;
}

function isProse(line: Line, context: Context, facts: LineFacts): boolean {
  if (line.cells || line.object) return false;
  if (facts.headings.has(line) || isTaggedTitle(line)) return true;
  if (line.number === 1 && line.fence === 0 && !line.fromImage && BARE_ANSWER.test(line.text)) return true;
  if (line.fromImage || line.plain === "" || isProgramLine(line.text)) return false;
  if (facts.rows.has(line) && /^[a-z0-9]\S* (?:\S+ )?(?:\d+\/\d|[A-Z])|^[A-Z]{5,8} /.test(line.text)) return false;
  if (isClearlyProse(line)) return true;
  const inOutput =
    line.fence !== 0 || context.fence !== undefined || context.command !== undefined || context.announced;
  return !inOutput && !facts.recognised.has(line) && !/^[a-z/][\w./-]{0,60}: \S+ \S+ /.test(line.text);
}

function withLineShape(line: Line, context: Context, { recognised, rows }: LineFacts): Context {
  const { text } = line;
  // A table ends the output that the prose before it introduced.
  if (rows.has(line)) return { command: context.command, owner: { namespace: context.owner.namespace }, source: "get" };
  if (isEvent(text)) {
    // Only `describe` prints events without the object that they are about.
    const source =
      /^(?:Warning|Normal|Events:|Type )/.test(text) && context.source !== "events" ? "describe" : "events";
    return { ...context, source, evidence: undefined };
  }
  if (line.object || isDescribeField(text)) return { ...context, source: "describe", evidence: undefined };
  const [id, evidence] = recognised.get(line) ?? [];
  const isInEvents = (context.source === "describe" || context.source === "events") && !isProgramLine(text);
  if (!evidence || (evidence.from === "logs" && isInEvents)) return context;
  return { ...context, source: context.source === "shell" ? "shell" : (evidence.from ?? context.source), evidence: id };
}

function mergeOwners(known: Owner, clue: Owner, roles: RoleFinder): Owner {
  if (clue.role === undefined) {
    const byContainer =
      clue.container && (!known.role || known.isRoleGuessed) ? roles.ofContainer(clue.container) : undefined;
    return { ...known, ...clue, ...(byContainer && { role: byContainer, isRoleGuessed: false }) };
  }
  const isSame = clue.role === known.role && (!clue.pod || clue.pod === known.pod);
  return isSame
    ? { ...known, ...clue, pod: known.pod, isRoleGuessed: false, isPodGuessed: known.isPodGuessed && !clue.pod }
    : { namespace: known.namespace, ...clue };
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
  if (owner.role === evidence.of) return { ...owner, container, isRoleGuessed: false };
  // A log's format identifies the program, whatever the prose said and whatever its pod is called.
  if (owner.role === OTHER_ROLE && owner.pod) return { ...owner, role: evidence.of, container };
  const isNamed = owner.role !== undefined && !owner.isRoleGuessed && owner.container !== undefined;
  return isNamed ? owner : { role: evidence.of, container, namespace: owner.namespace };
}

/** Output that nothing introduces may still name a volume, script or image of the watched program. */
function guessOwnerFromText({ text }: Line, { findMentions }: LineFacts, knowledge: Knowledge): Owner {
  if (!ABOUT_A_POD.test(text)) return {};
  const mentions = findMentions(text.slice(0, MAX_HINT_LENGTH));
  const isOurs = mentions.length > 0 && mentions.every(({ role }) => isWatched(role, knowledge));
  return isOurs ? { role: mentions[0]?.role, isRoleGuessed: true } : {};
}

function addOutput(blocks: Block[], line: Line, owner: Owner, context: Context, { rows }: LineFacts): void {
  const { source, command, evidence } = context;
  const last = blocks.at(-1);
  const goesOn =
    last?.kind === "output" &&
    last.lines.at(-1)?.fence === line.fence &&
    rows.get(last.lines[0] as Line)?.table === rows.get(line)?.table &&
    last.source === source &&
    last.role === owner.role &&
    last.pod === owner.pod &&
    mayShareNamespace(last, owner) &&
    last.container === owner.container;
  const block: Block = goesOn ? last : { kind: "output", source, command, evidence: [], lines: [], mentions: [] };
  if (!goesOn) blocks.push(block);
  Object.assign(block, owner);
  if (line.fromImage) block.fromImage = true;
  block.lines.push(line);
  if (evidence && !block.evidence.includes(evidence)) block.evidence.push(evidence);
}

function afterCommand(command: Command, roles: RoleFinder): Context {
  const named = command.target ? ownerOfName(command.target, command.targetIsPod, roles) : {};
  // A selector's value or a node's name says nothing about the output's owner.
  const isVague = named.role === OTHER_ROLE && !command.targetIsPod && command.source !== "logs";
  const owner = { ...(isVague ? {} : named), container: command.container, namespace: command.namespace };
  return { owner, source: command.source, command };
}

/** Later output is still another program's until something else is named, but is never assumed to be ours. */
function afterOutput({ owner: { role } }: Context, knowledge: Knowledge): Context {
  return { owner: role && !isWatched(role, knowledge) ? { role, isRoleGuessed: true } : {} };
}

function afterProse(
  text: string,
  mentions: Mention[],
  context: Context,
  roles: RoleFinder,
  knowledge: Knowledge,
): Context {
  const quoted = readKubectl(text);
  if (quoted && quoted.source !== "shell" && (quoted.target || mentions.length === 0))
    return afterCommand(quoted, roles);
  const announced = text.endsWith(":");
  const last = mentions.at(-1);
  const goesOn = (context.command || context.owner.pod) && !turnsToAnotherPod(text, knowledge);
  if (!last) return { ...(goesOn ? context : afterOutput(context, knowledge)), announced };
  if (!isWatched(last.role, knowledge))
    return { owner: { role: last.role, pod: last.pod, isRoleGuessed: true }, announced };

  // Naming the watched program in passing does not make the next output its own.
  const [from, to] = sentenceAround(text, last.start, last.end);
  if (turnsToAnotherPod(text.slice(last.end), knowledge))
    return { owner: { role: last.role, isRoleGuessed: true }, announced };
  if (isCalledFine(text, last.start, knowledge)) return { owner: {}, announced };
  const pod = mentions.findLast((mention) => mention.pod && mention.role === last.role && mention.start >= from)?.pod;
  const introduces = to >= text.length - 1 && hasWords("announces-output", text.slice(from), knowledge);
  if (!introduces && !pod) return { owner: {}, announced };
  return { owner: { role: last.role, pod, isRoleGuessed: !(introduces && pod), isPodGuessed: !introduces }, announced };
}
