import type { Source, TableKind } from "../../knowledge/index.ts";
import type { Command } from "../types.ts";
import { isValidName, PROMPT } from "./shapes.ts";

const KUBECTL =
  /(?:^|[^\w./-])(?:kubectl(?:\.exe)?|kubecolor|oc|kc|k) (?=-|(?:get|logs?|describe|exec|run|events|version|apply|delete)\b)/;
const BARE_COMMAND =
  /^(?:[#>] ?)?(?:sudo )?(?:(?:k3s|microk8s) )?(?:kubectl|oc|k|helm|docker|crictl|journalctl|nslookup|dig|[a-z]{2,12}-cli) [a-z-]/;
// "helm says that it is deployed" starts like a command.
const SENTENCE_VERB =
  /^[^|"']{0,120}? (?:says|shows|tells|gives|reports|prints|fails|is|was) \S|^[^|"']{0,120}(?:显示|提示|报错)/;
const FAILURE =
  /^Error from server|^error: (?:unknown|expected|a container name|you must|the server doesn't|container \S+ is not valid|unable to upgrade|pod \S+ does not)|: command not found$|^The connection to the server \S+ was refused|^Unable to connect to the server|^unable to retrieve container logs/i;
const TAKES_VALUE = /^(?:-[nclo]|--(?:namespace|container|(?:field-)?selector|output|tail|since|context|kubeconfig))$/;
/** A grep that lets through every row with one word, whatever else it lets through. */
const PLAIN_GREP = /^[^|]*\| ?e?grep (?:-[iE]{1,2} )?["']?(?:NAME\|)?([a-z0-9][a-z0-9-]*)(?:\|[^\s"']+)?["']? ?$/;
const POD_KIND = /^(?:po|pods?)$/;
const LISTED_KINDS: readonly [TableKind, RegExp][] = [
  ["pods", /^(?:po|pods?|all)\b/],
  ["services", /^(?:svc|services?)\b/],
  ["nodes", /^(?:no|nodes?)$/],
  ["pvc", /^(?:pvc|persistentvolumeclaims?)\b/],
];
const SOURCES: Readonly<Record<string, Source>> = {
  logs: "logs",
  log: "logs",
  describe: "describe",
  events: "events",
  get: "get",
};

/** The command on a line that is nothing else, with or without a prompt. */
export function readTypedCommand(text: string): Command | null {
  const prompt = PROMPT.exec(text);
  if (!prompt && (!BARE_COMMAND.test(text) || SENTENCE_VERB.test(text))) return null;
  const typed = text.slice(prompt?.[0].length ?? 0);
  const source = /^(?:sudo )?(?:docker|crictl) logs /.test(typed) ? "logs" : "shell";
  const namespace = validName(/(?: -n| --namespace)[ =](\S+)/.exec(typed)?.[1]);
  const filtered = typed.includes("|");
  return readKubectl(typed) ?? { text: typed, source, namespace, kubectl: false, targetIsPod: false, filtered };
}

/** A kubectl command anywhere in a line, such as one that a sentence quotes. */
export function readKubectl(text: string): Command | null {
  const start = KUBECTL.exec(text);
  if (!start) return null;
  const typed = /^[ -~]{0,600}/.exec(text.slice(start.index + start[0].length))?.[0].replace(/[:,.] ?$/, "") ?? "";
  const { flags, words } = splitArguments(typed.split(/[|;>]| -- /)[0] ?? "");
  const [verb = "", ...rest] = words;
  const [first = "", second] = readKindAndName(verb, rest);
  const namesTarget = ["logs", "log", "describe", "exec", "get"].includes(verb);
  const selector = flags.get("-l") ?? flags.get("--selector");
  const named = namesTarget ? validName(second?.replace(/[-*]{1,4}$|[:,.]$/, "")) : undefined;
  const narrowed = selector !== undefined || flags.has("--field-selector") || named !== undefined;
  const trailingContainer = verb.startsWith("log") && rest.length === 2 ? rest[1] : undefined;
  const grep = PLAIN_GREP.exec(typed)?.[1];
  return {
    text: `kubectl ${typed}`,
    source: verb === "get" && /^(?:ev|events?)$/.test(first) ? "events" : (SOURCES[verb] ?? "shell"),
    kubectl: true,
    lists: verb === "get" ? LISTED_KINDS.find(([, kind]) => kind.test(first))?.[0] : undefined,
    namespace: validName(flags.get("-n") ?? flags.get("--namespace")),
    target: named ?? validName(selector?.split(",")[0]?.split("=")[1]?.toLowerCase()),
    targetIsPod: named !== undefined && named === second && POD_KIND.test(first),
    container: validName(flags.get("-c") ?? flags.get("--container") ?? trailingContainer),
    filtered: narrowed || (typed.includes("|") && grep === undefined),
    grep,
  };
}

/** A line in which kubectl or the shell refuses a command, in place of its output. */
export function isCommandFailure(text: string): boolean {
  return FAILURE.test(text);
}

function readKindAndName(verb: string, words: string[]): (string | undefined)[] {
  if (words[0]?.includes("/")) return words[0].split("/");
  return verb === "get" || verb === "describe" ? words : ["pod", words[0]];
}

function splitArguments(typed: string): { flags: Map<string, string | undefined>; words: string[] } {
  const flags = new Map<string, string | undefined>();
  const words: string[] = [];
  const tokens = typed.split(" ").filter(Boolean);
  for (let at = 0; at < tokens.length; at += 1) {
    const token = (tokens[at] as string).replace(/["']/g, "");
    const attached = /^(--[a-z-]+)=(.*)$/.exec(token) ?? /^(-[nclo])=?(.+)$/.exec(token);
    if (attached) flags.set(attached[1] as string, attached[2]);
    else if (TAKES_VALUE.test(token)) flags.set(token, tokens[++at]?.replace(/["']/g, ""));
    else if (!token.startsWith("-")) words.push(token);
  }
  return { flags, words };
}

function validName(name: string | undefined): string | undefined {
  return name !== undefined && isValidName(name) ? name : undefined;
}
