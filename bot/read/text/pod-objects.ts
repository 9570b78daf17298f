import { isValidName } from "../output/shapes.ts";
import type { PodCells, RawLine } from "../types.ts";

// No YAML parser is used here, since a paste is often cut short, and each value must keep its line.

interface Field {
  line: RawLine;
  /** The keys that lead to it, as in `status.containerStatuses.ready`. */
  path: string;
  value: string;
}

const FIELD = /^( *(?:- )?)"?([\w./-]{1,100})"?:(?: "?([^"]{0,253}?)"?,?$| |$)/;

/** Gives each pod that `-o yaml` or `-o json` printed the row that a table would have, and makes its lines its own. */
export function readPodObjects(lines: readonly RawLine[]): RawLine[] {
  const marked = new Map<RawLine, RawLine>();
  for (const fields of listPods(lines)) {
    const name = fields.find(({ path }) => path === "metadata.name");
    const cells = name && isValidName(name.value) ? toCells(name.value, fields) : null;
    if (!name || !cells) continue;
    for (const { line } of fields) marked.set(line, { ...line, object: cells });
    marked.set(name.line, { ...name.line, cells });
  }
  return lines.map((line) => marked.get(line) ?? line);
}

/** kubectl sorts an object's keys, so a pod's fields follow its `kind`, up to the next object's. */
function listPods(lines: readonly RawLine[]): Field[][] {
  const pods: Field[][] = [];
  let parents: { indent: number; key: string }[] = [];
  let podIndent: number | undefined;
  for (const line of lines) {
    const [, spaces, key, value = ""] = FIELD.exec(line.text.trimEnd()) ?? [];
    if (spaces === undefined || key === undefined) {
      if (/^[^ {}-]/.test(line.text)) podIndent = undefined;
      continue;
    }
    const indent = spaces.length;
    if (key === "kind" && indent <= (podIndent ?? indent)) {
      podIndent = value === "Pod" ? indent : undefined;
      if (value === "Pod") pods.push([]);
    }
    if (podIndent === undefined || indent < podIndent) continue;
    parents = [...parents.filter((parent) => parent.indent < indent), { indent, key }];
    pods.at(-1)?.push({ line, path: parents.map((parent) => parent.key).join("."), value });
  }
  return pods;
}

/** Null for a manifest, which has no status. */
function toCells(name: string, fields: readonly Field[]): PodCells | null {
  const all = (wanted: string): string[] => fields.flatMap(({ path, value }) => (path === wanted ? value : []));
  const troubleOf = (containers: string): string | undefined =>
    [...all(`${containers}.state.waiting.reason`), ...all(`${containers}.state.terminated.reason`)].find(
      (reason) => reason !== "Completed" && reason !== "PodInitializing",
    );
  const initTrouble = troubleOf("status.initContainerStatuses");
  const initReady = all("status.initContainerStatuses.ready");
  const status =
    (all("metadata.deletionTimestamp").length > 0 ? "Terminating" : undefined) ??
    (initReady.includes("false") ? `Init:${initTrouble ?? shareOf(initReady)}` : undefined) ??
    troubleOf("status.containerStatuses") ??
    all("status.reason")[0] ??
    all("status.phase")[0];
  if (!status) return null;
  const ready = all("status.containerStatuses.ready");
  const restarts = [
    ...all("status.initContainerStatuses.restartCount"),
    ...all("status.containerStatuses.restartCount"),
  ];
  return {
    name,
    namespace: all("metadata.namespace").find(isValidName),
    ready: ready.length > 0 ? shareOf(ready) : undefined,
    status,
    restarts: String(restarts.reduce((sum, count) => sum + (Number(count) || 0), 0)),
    node: all("spec.nodeName")[0],
  };
}

function shareOf(answers: readonly string[]): string {
  return `${answers.filter((answer) => answer === "true").length}/${answers.length}`;
}
