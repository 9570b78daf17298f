import type { WrittenKnowledge } from "./knowledge.ts";
import { escapeRegExp, PLACEHOLDER } from "./pattern.ts";
import { ARGUMENTS, FLAGS, findChanging, findDestroying } from "./step-effects.ts";
import { isReadingCall, type Subject } from "./subject.ts";

/** Commands that the bot asks a poster to run. */
export type WrittenRequest = { run: readonly string[]; creates_pod?: boolean };

type Surroundings = Pick<WrittenKnowledge, "subject" | "distributions">;

const COMMAND_START = String.raw`(?<=(?:^|[;&(]| \|{1,2}|\s(?:do|then|else|sudo|xargs|--)|-c) *["']?)`;
/** What a step may do while it looks, or does on a node, and a request may not. */
const OTHER_CHANGES = [
  String.raw`\b(?:kubectl|oc) ${FLAGS}(?:cp|expose|autoscale|certificate|rollout (?:pause|resume)|auth reconcile|config (?:set|unset|use|delete|rename))\b`,
  String.raw`\b(?:systemctl|service|docker|podman|nerdctl|crictl|ctr|kubeadm) ${FLAGS}(?:[\w.-]+ )?(?:(?:re)?start|stopp?|(?:daemon-)?reload|enable|disable|mask|kill|rm[ip]?|prune|pull|run|reset|init|join)\b`,
  String.raw`${COMMAND_START}(?:p?kill(?:all)?|reboot|shutdown|chmod|chown|cp|ln|mkdir|rmdir|touch|tee|umount|modprobe|apt(?:-get)?|yum|dnf|apk)(?![\w./-])`,
  String.raw`\b(?:sed ${ARGUMENTS}(?<= )-i|sysctl -w|iptables ${ARGUMENTS}(?<= )-[ADFIPX]\b|curl ${ARGUMENTS}-X ?(?:POST|PUT|PATCH|DELETE))`,
  String.raw`>>? ?\/(?!dev\/|tmp\/)[\w./-]+`,
].map((source) => new RegExp(source, "m"));
/** With `creates_pod`, a request may also remove its own pod, which is one that no placeholder names. */
const POD_COMMANDS = new RegExp(
  String.raw`\b(?:kubectl|oc) ${FLAGS}(?:run|debug|(?:apply|create) -f|delete pods?[ /][a-z][\w-]*(?= *$| *[;&|]| --))`,
  "gm",
);
const SHORT_LIVED_POD = new RegExp(String.raw`\b(?:kubectl|oc) ${FLAGS}run ${ARGUMENTS}--rm\b`);

/** The part of a request that changes or destroys something, with any distribution's values in it. */
export function findChange(request: WrittenRequest, { subject, distributions }: Surroundings): string | undefined {
  const general = [...distributions.values()].find((distribution) => !distribution.if);
  const scripts = [general, ...distributions.values()].map((own) => {
    const values = { ...general?.values, ...own?.values };
    const lookups = { ...general?.find, ...own?.find };
    const used = new Set<string>();
    const fill = (text: string, open: string[]): string =>
      text.replace(PLACEHOLDER, (written, name: string) => {
        used.add(name);
        const value = open.includes(name) ? undefined : values[name]?.join(" ");
        return value === undefined || name in lookups ? written : fill(value, [...open, name]);
      });
    const lines = request.run.map((line) => fill(line.replaceAll("\\\n", " "), []));
    for (const name of used) lines.push(fill(lookups[name] ?? "", []));
    return lines.join("\n");
  });
  const changes = [...new Set(scripts)].map((script) => {
    const rest = createsPod(request) ? script.replace(POD_COMMANDS, "") : script;
    const other = OTHER_CHANGES.map((shape) => shape.exec(rest)?.[0]).find(Boolean);
    return findDestroying([script], subject) ?? findChanging([rest]) ?? other ?? findWritingCall(rest, subject);
  });
  return changes.find(Boolean);
}

/** The first release had no `creates_pod`, and started its test pod with `--rm`. */
export function createsPod({ run, creates_pod }: WrittenRequest): boolean {
  return creates_pod === true || run.some((command) => SHORT_LIVED_POD.test(command));
}

/** A client has too many commands that write to list them, so a call must be one that is known to read. */
function findWritingCall(script: string, { client }: Subject): string | undefined {
  if (!client) return undefined;
  const calls = new RegExp(String.raw`(?<![\w.=-])(?:${client.names.map(escapeRegExp).join("|")}) ([^|;&\n)>]*)`, "g");
  // An option's value may come from a variable or a command, and hold spaces.
  const plain = script
    .replace(/\$\{\w+:\+[^}]*\}/g, "")
    .replace(/(?<=-\w "?)\$\([^()]*\)/g, "value")
    .replaceAll(" 2>", " >");
  const toWords = (args = ""): string[] => args.replace(/["']/g, "").split(" ").filter(Boolean);
  return [...plain.matchAll(calls)]
    .find(([, args]) => !isReadingCall(toWords(args), client))?.[0]
    .replace(/["' ]+$/, "");
}
