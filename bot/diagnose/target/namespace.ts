import { isWatched, type Knowledge } from "../../knowledge/index.ts";
import {
  type Block,
  isValidName,
  type Line,
  type Owner,
  passesWordTest,
  readStatedNamespace,
} from "../../read/index.ts";
import type { Facts } from "../facts/facts.ts";
import type { Hit } from "../hits/hit.ts";
import { installationOf, isFailing, type Pod } from "./pods.ts";

const MAX_COMMAND_LENGTH = 2000;
const NAMESPACE_FLAG =
  /\b(?:kubectl|helm|oc)\b.*? (?:-n|--namespace)[ =]([a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)(?![\w-])/;

/** The pods' namespace, from the best source that gives any. More than one means that the post does not say which. */
export function findNamespaces(
  pods: Pod[],
  hits: Hit[],
  blocks: Block[],
  facts: Facts,
  knowledge: Knowledge,
): string[] {
  const installations = [...new Set(pods.map(({ name }) => installationOf(name)))];
  const isOurs = ({ role, pod }: Owner): boolean =>
    isWatched(role, knowledge) && (!pod || installations.length === 0 || installations.includes(installationOf(pod)));
  const namesUs = (text: string): boolean =>
    installations.length > 0 ? installations.some((name) => text.includes(name)) : passesWordTest(text, knowledge);
  const flagOf = ({ text }: Line): string | undefined =>
    / -(?:n|-namespace)\b/.test(text) && namesUs(text)
      ? NAMESPACE_FLAG.exec(text.slice(0, MAX_COMMAND_LENGTH))?.[1]
      : undefined;
  // A healthy row in a listing of every namespace may be another pod with the same name as the failing one.
  const mayBeNamesake = ({ source, command }: Block): boolean =>
    source === "get" && !command?.namespace && pods[0]?.standing === "deciding";

  const sources = [
    pods.filter(isFailing).map((pod) => pod.namespace),
    hits.filter((hit) => hit.role === undefined || isOurs(hit)).map((hit) => hit.namespace),
    blocks.map((block) => readStatedNamespace(block, knowledge)),
    blocks.flatMap(({ lines }) => lines.map(flagOf)),
    blocks.filter((block) => isOurs(block) && !mayBeNamesake(block)).map((block) => block.namespace),
    // A bare name may be the answer to another question, so anything else outranks it.
    [facts.readings.findLast(({ statement }) => statement.namespace)?.statement.namespace],
  ];
  const mayBeOurs = (name: string): boolean => isValidName(name) && !facts.otherNamespaces.includes(name);
  const valid = sources.map((names) => names.flatMap((name) => (name && mayBeOurs(name) ? name : [])));
  return [...new Set(valid.find((names) => names.length > 0))];
}

/** Whether it is the watched program's output, from a kubectl command with neither `-n` nor `-A`. */
export function isFromCurrentNamespace({ command, role, kind }: Block, knowledge: Knowledge): boolean {
  const isPlain = command?.kubectl === true && !command.namespace && !/ -A\b|all-namespaces/.test(command.text);
  return kind === "output" && isPlain && isWatched(role, knowledge);
}
