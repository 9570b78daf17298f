import { isWatched } from "../../knowledge/index.ts";
import { type Block, isValidName, type Owner, passesWordTest, type Row, workloadOf } from "../../read/index.ts";
import { type Facts, isFailingPod, type MatchContext } from "../facts/facts.ts";
import type { Hit } from "../types.ts";

export interface Name {
  value: string;
  /** The post leaves no doubt that this is the one meant. */
  certain: boolean;
}

/** The value that the post gives a placeholder: `ns`, `node`, a role, `ROLE_workload`, or a captured name. */
export function nameFromPost(placeholder: string, hits: readonly Hit[], context: MatchContext): Name | undefined {
  const { facts, knowledge } = context;
  const captured = hits.findLast((hit) => placeholder in hit.values)?.values[placeholder] ?? facts.values[placeholder];
  if (captured !== undefined)
    return /^[a-z0-9][\w./:@-]*$/.test(captured) ? { value: captured, certain: true } : undefined;
  if (placeholder === "ns") return findNamespace(hits, context);
  if (placeholder === "node") {
    const node = facts.rows.find((row) => row.node && isFailingPod(row) && isWatched(row.role, knowledge))?.node;
    return node ? { value: node, certain: false } : undefined;
  }
  const role = placeholder.replace(/_workload$/, "");
  const pod = Object.hasOwn(knowledge.subject.roles, role) ? findPod(role, hits, facts) : undefined;
  if (!pod || role === placeholder) return pod;
  if (workloadOf(pod.value) === pod.value) return undefined;
  const kind = /-\d{1,2}$/.test(pod.value) ? "statefulset" : "deployment";
  return { value: `${kind}/${workloadOf(pod.value)}`, certain: true };
}

/** The poster listed or entered the pods without `-n`, so their current namespace is the right one. */
export function usesCurrentNamespace({ facts, knowledge }: MatchContext): boolean {
  return facts.blocks.some(
    ({ command, role, kind }) =>
      kind === "output" &&
      command?.kubectl &&
      !command.namespace &&
      !/ -A\b|all-namespaces/.test(command.text) &&
      isWatched(role, knowledge),
  );
}

export function namesInstallation({ facts, knowledge }: MatchContext): boolean {
  const isOurPod = ({ role, pod }: Owner): boolean => pod !== undefined && isWatched(role, knowledge);
  return facts.blocks.some((block) => isOurPod(block) || block.mentions.some(isOurPod));
}

function findPod(role: string, hits: readonly Hit[], facts: Facts): Name | undefined {
  const podsOf = (owners: readonly Owner[]): string[] => [
    ...new Set(
      owners.flatMap((owner) => (owner.role === role && owner.pod && isValidName(owner.pod) ? [owner.pod] : [])),
    ),
  ];
  const rowsOf = (rows: readonly Row[]): string[] =>
    rows.filter((row) => row.table === "pods" && row.role === role).map((row) => row.name);
  const searches = [
    () => podsOf(hits),
    () => rowsOf(facts.rows.filter(isFailingPod)),
    () => podsOf(facts.blocks.flatMap((block) => (block.source === "get" ? [] : [block, ...block.mentions]))),
  ];
  for (const search of searches) {
    const [value, other] = search();
    if (value) return { value, certain: other === undefined };
  }
  const [listed] = rowsOf(facts.rows);
  return listed ? { value: listed, certain: false } : undefined;
}

function findNamespace(hits: readonly Hit[], { facts, knowledge }: MatchContext): Name | undefined {
  const isOurs = ({ role, namespace }: Owner): boolean => namespace !== undefined && isWatched(role, knowledge);
  const isAboutUs = ({ command }: Block): boolean =>
    command?.namespace !== undefined && passesWordTest(command.text, knowledge);
  const value =
    (hits.find(isOurs) ?? facts.blocks.findLast(isOurs))?.namespace ??
    facts.blocks.findLast(isAboutUs)?.command?.namespace;
  return value && isValidName(value) ? { value, certain: true } : undefined;
}
