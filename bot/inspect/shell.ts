/**
 * Runs a request without a shell. A request is pipes, loops and variables around a few programs, and here each program
 * is checked with its final arguments just before it starts. So there is no way to a file, to the user's environment
 * or to another program, whatever a knowledge file or the cluster's output says.
 */
import { type Command, type For, parse, type SyntaxNode, type While, type Word, type WordPart } from "unbash";
import type { Subject } from "../knowledge/index.ts";
import { isAllowed, readErrorRedirect } from "./allowed.ts";

export type ProgramResult = { ok: boolean; stdout: string; stderr: string };
export type RunProgram = (words: string[], input: string) => Promise<ProgramResult>;

/** `notRun` is the part at which the request was stopped. */
export type CommandResult = { ok: boolean; output: string; notRun?: string };

/** Text on its way from one command to the next. */
type Stream = { text: string };

interface Shell {
  input: Stream;
  output: Stream;
  errors: Stream;
  variables: Map<string, string>;
  start: RunProgram;
}

class NotAllowed extends Error {}

/** Errors stand in their place in the output. */
export async function runRequest(script: string, runProgram: RunProgram, subject: Subject): Promise<CommandResult> {
  const output = { text: "" };
  const start: RunProgram = (words, input) => {
    if (!isAllowed(words, subject)) throw new NotAllowed(words.join(" "));
    return runProgram(words, input);
  };
  try {
    const ok = await run(parse(script), { input: { text: "" }, output, errors: output, variables: new Map(), start });
    return { ok, output: output.text };
  } catch (error) {
    if (error instanceof NotAllowed) return { ok: false, output: "", notRun: error.message };
    throw error;
  }
}

/** Whether it succeeded. */
async function run(node: SyntaxNode, shell: Shell): Promise<boolean> {
  let ok = true;
  switch (node.type) {
    case "Script":
    case "CompoundList":
      if ("errors" in node && node.errors?.[0]) throw new NotAllowed(node.errors[0].message);
      for (const statement of node.commands) ok = await run(statement.command, shell);
      return ok;
    case "AndOr":
      for (const [at, command] of node.commands.entries())
        if (at === 0 || ok === (node.operators[at - 1] === "&&")) ok = await run(command, shell);
      return ok;
    case "Pipeline": {
      if (node.prefixes.length > 0) throw new NotAllowed("! or time");
      let { input } = shell;
      for (const command of node.commands) {
        const output = command === node.commands.at(-1) ? shell.output : { text: "" };
        ok = await run(command, { ...shell, input, output });
        input = output;
      }
      return ok;
    }
    case "For":
      return runFor(node, shell);
    case "While":
      return runWhile(node, shell);
    case "Command":
      return runCommand(node, shell);
    default:
      throw new NotAllowed(node.type);
  }
}

async function runFor({ name, wordlist = [], body }: For, shell: Shell): Promise<boolean> {
  let ok = true;
  for (const value of await expandWords(wordlist, shell)) {
    shell.variables.set(name.value, value);
    ok = await run(body, shell);
  }
  return ok;
}

/** Only `while read`, which ends with its input. */
async function runWhile({ kind, clause, body }: While, shell: Shell): Promise<boolean> {
  const condition = clause.commands[0]?.command;
  const isRead = kind === "while" && clause.commands.length === 1 && condition?.type === "Command";
  if (!isRead || condition.name?.value !== "read") throw new NotAllowed(kind);
  const names = condition.args.map(({ text }) => text).filter((name) => name !== "-r");
  let ok = true;
  for (const line of shell.input.text.match(/.*\n/g) ?? []) {
    const fields = line.trim().split(/\s+/);
    for (const [at, name] of names.entries())
      shell.variables.set(name, fields.slice(at, at === names.length - 1 ? undefined : at + 1).join(" "));
    ok = await run(body, { ...shell, input: { text: "" } });
  }
  return ok;
}

async function runCommand(command: Command, shell: Shell): Promise<boolean> {
  const errorsGo = readErrorRedirect(command);
  if (errorsGo === null) throw new NotAllowed(`${command.name?.text ?? ""} with a redirection`);
  for (const part of command.prefix) {
    if (part.type !== "Assignment" || part.value.type !== "Word" || command.name) throw new NotAllowed("an assignment");
    shell.variables.set(part.name, (await expandWord(part.value, shell, { split: false })).join(""));
  }
  if (!command.name) return true;

  const words = await expandWords([command.name, ...command.args.filter((arg) => arg.type === "Word")], shell);
  if (words[0] === "echo") shell.output.text += `${words.slice(1).join(" ")}\n`;
  if (words[0] === "echo" || words[0] === "true") return true;
  const { ok, stdout, stderr } = await shell.start(words, shell.input.text);
  if (errorsGo !== "nowhere") shell[errorsGo].text += stderr;
  shell.output.text += stdout;
  return ok;
}

async function expandWords(words: readonly Word[], shell: Shell): Promise<string[]> {
  const expanded: string[] = [];
  for (const word of words) expanded.push(...(await expandWord(word, shell, { split: true })));
  return expanded;
}

/** Outside quotes, a variable or a command's output is split at its spaces, and an empty one leaves no word. */
async function expandWord({ value, parts }: Word, shell: Shell, { split }: { split: boolean }): Promise<string[]> {
  if (!parts) return [value];
  const words: string[] = [];
  for (const part of parts) {
    const text = await expandPart(part, shell);
    const isSplit = split && part.type.endsWith("Expansion");
    const [first = "", ...rest] = isSplit ? text.trim().split(/\s+/) : [text];
    if (first !== "" || !isSplit) words.push((words.pop() ?? "") + first, ...rest);
  }
  return words;
}

async function expandPart(part: WordPart, shell: Shell): Promise<string> {
  if (part.type === "Literal" || part.type === "SingleQuoted" || part.type === "Glob") return part.value;
  if (part.type === "DoubleQuoted") {
    let text = "";
    for (const child of part.parts) text += await expandPart(child, shell);
    return text;
  }
  if (part.type === "CommandExpansion" && part.script) {
    const output = { text: "" };
    await run(part.script, { ...shell, output });
    return output.text.trimEnd();
  }
  const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1];
  if (name === undefined) throw new NotAllowed(part.text);
  return shell.variables.get(name) ?? "";
}
