import { isInRange, type Knowledge, matchAny, type VersionRule } from "../../knowledge/index.ts";
import type { Found, Line, LineIndex, Section } from "../types.ts";

const NUMBER = /(?<![\d.]|\d:)(\d{1,2}\.\d{1,2}(?:\.\d{1,3})?)(?!\.?\d|[a-z%]{1,3}\b|:\d)/gi;
const FILLER =
  /(?:[ :=@(,"'*_/-]|(?<![a-z])(?:v|ver\.?|versions?|is|was|at|on|of|now|here|itself|up(?:grad|dat)ed|bumped|tag|image|server|cluster|kubeadm|release|engine|ha|ce|to|all|minimal|offline)|version|版本号?|信息|镜像|集群|使用的?|用的|的|是|为|从|升级[到至]|from)$/;
const UPGRADE = /^ ?(?:to|->|=>|升级?[到至]|到) ?v?(\d{1,2}\.\d{1,2}(?:\.\d{1,3})?)(?!\.?\d)/i;
const EXAMPLE = /\be\.g\b|例如|比如|for example/i;
const FIELD = /(?:^"?(?:git|runtime)?version"?:|--version[ =]) ?"?v?(\d{1,2}\.\d{1,2}(?:\.\d{1,3})?)/i;
const REPORT_LENGTH = 12;
const LOOK_AROUND = 80;

/** From weakest to strongest: an image tag, the poster's words, a program's own report. */
const STRENGTH = { hint: 1, stated: 2, reported: 3 };

/** Each name with its version's key, the longest first. */
type Names = readonly [string, string][];
type Above = { previous?: string; heading?: string };
type Propose = (key: string, version: string | undefined, strength: number) => void;

export function readVersions(
  lines: readonly Line[],
  sections: readonly Section[],
  index: LineIndex,
  knowledge: Knowledge,
): Record<string, string> {
  const best = new Map<string, { version: string; strength: number }>();
  const propose: Propose = (key, version, strength) => {
    if (!version || !isInRange(version, knowledge.versions.get(key)?.range)) return;
    const held = best.get(key);
    if (!held || strength > held.strength || version.startsWith(`${held.version}.`)) {
      if (!held?.version.startsWith(`${version}.`)) best.set(key, { version, strength });
    }
  };
  const own = new Set(lines);
  const isOwn = ({ line }: Found): boolean => own.has(line);
  const names: [string, string][] = [];
  for (const [key, rule] of knowledge.versions) {
    for (const { values } of index.find(rule.lines).filter(isOwn)) propose(key, values.version, STRENGTH.reported);
    for (const { values } of index.find(rule.hints).filter(isOwn)) propose(key, values.version, STRENGTH.hint);
    for (const version of readReports(lines, index.find(rule.under))) propose(key, version, STRENGTH.reported);
    for (const name of namesOf(rule, index)) names.push([name, key]);
  }
  names.sort((a, b) => b[0].length - a[0].length);
  const headingOf = new Map(
    sections.flatMap(({ heading, lines }) => lines.slice(0, 2).map((line) => [line, heading] as const)),
  );
  lines.forEach((line, at) => {
    const previous = lines[at - 1]?.text ?? "";
    // Under a chart's `name:`, `version:` is the chart's own.
    const isLabel = previous.length < LOOK_AROUND && !/^(?:name|chart):/.test(previous);
    const above = { previous: isLabel ? previous : undefined, heading: headingOf.get(line) };
    readStated(line, above, names, propose, knowledge);
  });
  const found = [...knowledge.versions.keys()].filter((key) => best.has(key));
  return Object.fromEntries(found.map((key) => [key, best.get(key)?.version ?? ""]));
}

function namesOf({ names, loosely }: VersionRule, index: LineIndex): string[] {
  const applies = loosely && index.find(loosely.with).length > 0 && index.find(loosely.except).length === 0;
  return applies ? [...names, ...loosely.names] : names;
}

/** In `docker version` and its like, a bare `Version:` belongs to the heading above it. */
function* readReports(lines: readonly Line[], headings: readonly Found[]): Generator<string> {
  const openings = new Set(headings.map(({ line }) => line));
  let left = 0;
  for (const line of openings.size > 0 ? lines : []) {
    if (openings.has(line)) left = REPORT_LENGTH;
    const version = left > 0 ? FIELD.exec(line.text)?.[1] : undefined;
    if (version) yield version;
    left = version ? 0 : left - 1;
  }
}

function readStated(line: Line, above: Above, names: Names, propose: Propose, { versions }: Knowledge): void {
  if (!/\d\.\d/.test(line.text)) return;
  const text = line.text.slice(0, EXAMPLE.exec(line.text)?.index).toLowerCase();
  for (const found of text.matchAll(NUMBER)) {
    const before = text.slice(Math.max(0, found.index - LOOK_AROUND), found.index);
    const after = text.slice(found.index + found[0].length, found.index + found[0].length + LOOK_AROUND);
    const key = keyBefore(before, names) ?? keyAfter(before, after, names) ?? keyAbove(before, above, names);
    // A tag names what should run, which the poster's own words outweigh.
    const isTag = /[a-z]:v?$/.test(before) && /\/|image/.test(before);
    const isAnothers = matchAny(versions.get(key ?? "")?.except ?? [], before.replace(/[ -]v?$/, "")) !== null;
    if (key && !isAnothers) propose(key, UPGRADE.exec(after)?.[1] ?? found[1], isTag ? STRENGTH.hint : STRENGTH.stated);
  }
}

/** The product whose name ends the text, once words such as "version is" are taken off. */
function keyBefore(text: string, names: Names): string | undefined {
  for (let rest = text, shorter = ""; rest !== ""; rest = shorter) {
    const named = names.find(
      ([name]) => rest.endsWith(name) && !(/^[a-z]/.test(name) && /[a-z]/.test(rest.at(-name.length - 1) ?? "")),
    );
    if (named) return named[1];
    shorter = rest.replace(FILLER, "");
    if (shorter === rest) shorter = rest.replace(/v$/, "");
    if (shorter === rest) break;
  }
  return undefined;
}

/** "3.2.1 版本的 KubeSphere", "version 1.21 of Kubernetes", "1.21 (Kubernetes)". */
function keyAfter(before: string, after: string, names: Names): string | undefined {
  // After another product's version, a bracket says how that was installed.
  if (/^ ?\(/.test(after) && /[a-z] version:? ?v?$/.test(before)) return undefined;
  const following = /^ ?(?:版本?的?|的|of|\() ?(.*)/.exec(after)?.[1];
  return following === undefined ? undefined : names.find(([name]) => following.startsWith(name))?.[1];
}

/** A number with no name of its own belongs to its line's label, or to the label or heading above it. */
function keyAbove(before: string, { previous, heading }: Above, names: Names): string | undefined {
  if (withoutFiller(before) === "")
    return keyBefore((previous ?? "").toLowerCase(), names) ?? keyBefore(heading?.toLowerCase() ?? "", names);
  if (/[a-z0-9] ?v?$/.test(withoutFiller(before)) && !/ v$/.test(before)) return undefined;
  const label = /^[^:]{1,30}(?:version|版本):/.exec(before)?.[0] ?? heading?.toLowerCase();
  return label ? keyBefore(label, names) : undefined;
}

function withoutFiller(text: string): string {
  const shorter = text.replace(FILLER, "");
  return shorter === text ? text : withoutFiller(shorter);
}
