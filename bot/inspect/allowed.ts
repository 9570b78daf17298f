/** All that `inspect` may start, on the user's machine and inside a pod. */
import { type ParseArgsConfig, parseArgs } from "node:util";
import { type Command, parse, type SyntaxNode } from "unbash";
import { isReadingCall, type Subject } from "../knowledge/index.ts";

const KUBECTL_START = /^(?:(?:-n|--namespace)[ =]?[a-z0-9][a-z0-9.-]* )?(?:get|describe|logs|events|top|version|exec) /;
/** None of these names a file, a server or a user. */
const KUBECTL_OPTIONS: ParseArgsConfig["options"] = {
  namespace: { type: "string", short: "n" },
  container: { type: "string", short: "c" },
  output: { type: "string", short: "o" },
  selector: { type: "string", short: "l" },
  "all-namespaces": { type: "boolean", short: "A" },
  previous: { type: "boolean", short: "p" },
  ...toOptions("string", "field-selector sort-by tail since for types"),
  ...toOptions("boolean", "all-containers prefix timestamps ignore-errors ignore-not-found no-headers show-labels"),
};
/** Describing a service account lists the Secrets of its namespace. */
const SECRET_KIND = /(?:^|,)(?:secrets?|sa|serviceaccounts?)(?:$|[,./])/i;

/** Each filter's options, and the test of its one operand if it has one. So none can name a file. */
const FILTERS = new Map<string, { options: RegExp; operand?: (text: string) => boolean }>([
  ["grep", { options: /^(?:-[EFivxwco]+ |-[ABCm] ?\d+ )*$/, operand: (pattern) => !pattern.startsWith("-") }],
  ["head", { options: /^(?:-(?:n ?)?\d+ )?$/ }],
  ["tail", { options: /^(?:-(?:n ?\+?)?\d+ )?$/ }],
  ["cut", { options: /^(?:-d ?. |-[fc] ?[\d,-]+ )+$/ }],
  ["sort", { options: /^(?:-[nru]+ |-k ?[\d,]+ )*$/ }],
  ["sed", { options: /^$/, operand: (script) => /^s\/[^/\\[\n]*\/[^/\\\n]*\/g?$/.test(script) }],
  ["awk", { options: /^$/, operand: onlyPrints }],
]);
/** A string, or a regular expression where a slash cannot be a division. */
const AWK_LITERAL = /"[^"\\\n]*"|(?<=(?:^|[~!(,&|{;]) *)\/(?:[^/\\[\n]|\[\^?[\w.-]+\])+\//g;

/** Beside the filters and the subject's own client. */
const READS_IN_POD =
  /^(?:(?:ls|df|du|id|echo|nslookup|getent hosts)(?: [\w ./:-]*)?|cat \/etc\/(?:resolv\.conf|hosts))$/;
/** `${AUTH:+-a "$AUTH"}` gives a client the pod's own password, from a variable or from the file that one names. */
const OWN_PASSWORD = /\$\{(\w+):\+(-[a-z]) "(?:\$\1|\$\(cat "\$\1"\))"\}/g;

export function isAllowed([program = "", ...args]: readonly string[], subject: Subject): boolean {
  return program === "kubectl" ? isReadingKubectl(args, subject) : isFilter(program, args);
}

/** Where a command's errors go. Null for any other redirection, since it could name a file. */
export function readErrorRedirect({ redirects }: Command): "errors" | "output" | "nowhere" | null {
  const [redirect, ...others] = redirects;
  if (!redirect) return "errors";
  const { type, descriptor } = redirect;
  if (others.length > 0 || type !== "Redirect" || descriptor?.type !== "FileDescriptor") return null;
  const written = `${descriptor.value}${redirect.operator}${redirect.target?.text}`;
  return written === "2>&1" ? "output" : written === "2>/dev/null" ? "nowhere" : null;
}

function isReadingKubectl(args: readonly string[], subject: Subject): boolean {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const parsed = parseKubectl(args.slice(0, end));
  // kubectl takes the word after an unknown option for its value, so only the namespace may precede the verb.
  if (!parsed || !KUBECTL_START.test(`${args.map((arg) => arg.replace(/\s/g, "_")).join(" ")} `)) return false;
  const [verb, ...objects] = parsed.positionals;
  // Without `--`, older versions run the words after the pod's name.
  if (verb === "exec") return objects.length === 1 && readsInPod(args.slice(end + 1), subject);
  const namesFile = /^[\w-]*file/.test(String(parsed.values.output).replace(/^=/, ""));
  return end === args.length && !namesFile && !objects.some((object) => SECRET_KIND.test(object));
}

function parseKubectl(args: string[]): { positionals: string[]; values: Record<string, unknown> } | null {
  try {
    return parseArgs({ args, options: KUBECTL_OPTIONS, allowPositionals: true });
  } catch {
    return null;
  }
}

function isFilter(program: string, args: readonly string[]): boolean {
  const filter = FILTERS.get(program);
  if (!filter) return false;
  const options = filter.operand ? args.slice(0, -1) : args;
  const hasSafeOptions = filter.options.test(options.map((option) => `${option} `).join(""));
  return hasSafeOptions && (filter.operand?.(args.at(-1) ?? "-") ?? true);
}

/** awk reaches files and programs through `>`, `|`, `system`, `getline` and variables in capitals such as `ARGV`. */
function onlyPrints(program: string): boolean {
  const code = program.replace(AWK_LITERAL, " ").replace(/\|\||\bN[RF]\b/g, " ");
  return /^(?!-)[a-z\d\s$~!&(){}[\],;=<+*-]*$/.test(code) && !/system|getline/.test(code);
}

function readsInPod([program = "", ...args]: readonly string[], subject: Subject): boolean {
  const [option, script = "", ...more] = args;
  // `%` stands for the password. No other program is allowed that character, so none can print it.
  if (/^(?:ba)?sh$/.test(program) && option === "-c" && more.length === 0)
    return scriptReads(parse(script.replace(OWN_PASSWORD, "$2 %")), subject);
  if (subject.client?.names.includes(program)) return isReadingCall(args, subject.client);
  return READS_IN_POD.test([program, ...args].join(" ")) || isFilter(program, args);
}

/** The pod's own shell runs the script, so it must be plain words that the shell will not change. */
function scriptReads(node: SyntaxNode, subject: Subject): boolean {
  if ("errors" in node && node.errors?.length) return false;
  if (node.type === "Statement") return scriptReads(node.command, subject);
  if (node.type === "Script" || node.type === "AndOr" || node.type === "Pipeline")
    return node.commands.every((command) => scriptReads(command, subject));
  if (node.type !== "Command" || !node.name || node.prefix.length > 0 || !readErrorRedirect(node)) return false;
  const words = [node.name, ...node.args];
  const values = words.flatMap((word) =>
    word.type === "Word" && /^(?:[\w./:=,^%-]+|"[^"$`\\]*"|'[^']*')$/.test(word.text) ? word.value : [],
  );
  return values.length === words.length && readsInPod(values, subject);
}

function toOptions(type: "string" | "boolean", names: string): ParseArgsConfig["options"] {
  return Object.fromEntries(names.split(" ").map((name) => [name, { type }]));
}
