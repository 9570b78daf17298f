import { matchAny } from "./pattern.ts";
import type { Effect, WrittenStep } from "./step.ts";
import type { Subject } from "./subject.ts";

/** The rest of one command, up to the next pipe or separator. */
export const ARGUMENTS = String.raw`[^|;&\n]*?`;
const STORAGE = "pvc|pv|persistentvolume(?:claim)?s?|ns|namespaces?|volumeattachments?|volumesnapshots?|crds?";

const DESTROYING = [
  String.raw`\b(?:kubectl|oc) ${ARGUMENTS}\bdelete\b${ARGUMENTS}(?:[ ,](?:${STORAGE})(?![\w-])| --force| -f )`,
  String.raw`\bhelm ${ARGUMENTS}\b(?:uninstall|delete|del)\b`,
  String.raw`(?<![\w.-])(?:rm|mv|unlink|truncate|shred)(?![\w.=/-])(?! (?:-\w+ )*"?/tmp/[^\s;|&]*(?:$|[;|&]| [|&]))`,
  String.raw`(?<![\w.-])(?:dd ${ARGUMENTS}\bof=|mkfs|wipefs|lvremove|find ${ARGUMENTS} -delete)`,
].map((source) => new RegExp(source, "m"));

const KUBECTL_CHANGE =
  "annotate|apply|cordon|create|debug|delete|drain|edit|label|patch|replace|rollout (?:restart|undo)|run|scale|set|taint|uncordon";
export const FLAGS = String.raw`(?:-\S+ (?:[^-\s]\S* )??)*`;
const CHANGING = new RegExp(
  String.raw`\b(?:(?:kubectl|oc) ${FLAGS}(?:${KUBECTL_CHANGE})|helm ${FLAGS}(?:install|upgrade|rollback))\b`,
);
const READING = new RegExp(`^(?:kubectl|oc|helm) ${FLAGS}(?:get|describe|logs|top|status|history|list) [^;&]*$`);

/** The part of the commands that can destroy data, if any. */
export function findDestroying(run: readonly string[], { destructive }: Subject): string | undefined {
  const script = run.join("\n").replaceAll("\\\n", " ");
  const general = DESTROYING.map((shape) => shape.exec(script)?.[0]).find(Boolean);
  const own = matchAny(destructive, script);
  return general?.trim() ?? (own ? script.slice(own.start, own.end) : undefined);
}

/** The part of the commands that changes an object in the cluster, if any. */
export function findChanging(run: readonly string[]): string | undefined {
  return CHANGING.exec(run.join("\n").replace(/(?<![^|;&\n])[^|;&\n]* --dry-run\b(?!=none)/g, ""))?.[0];
}

/** What a step does. A destroying command overrules `does`. Without `does`, an unknown command is a repair. */
export function effectOf({ does, destroys, run }: WrittenStep, subject: Subject): Effect {
  if (destroys || findDestroying(run, subject)) return "discard";
  const onlyReads = run.length > 0 && run.every((command) => READING.test(command)) && !findChanging(run);
  return does ?? (onlyReads ? "look" : "repair");
}
