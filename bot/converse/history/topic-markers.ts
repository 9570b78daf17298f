import type { Post } from "../../forum/index.ts";
import type { Knowledge } from "../../knowledge/index.ts";
import { oncePer } from "../../read/index.ts";
import { createVoice, readCauseTitles } from "../../reply/index.ts";
import type { TopicInput } from "../types.ts";
import { type FoundMarker, hashId, isAside, readMarker } from "./marker.ts";

export type TopicMarkers = {
  /** By the number of their post. */
  markers: ReadonlyMap<number, FoundMarker>;
  /** The titles that the replies give to causes that the knowledge no longer has, by id. */
  formerTitles: ReadonlyMap<string, string>;
  /** The topic's record, with the same ids for renamed causes as the markers. */
  record: TopicInput["record"];
};

type MarkedPost = { post: Post; marker: FoundMarker };

/**
 * Reads the bot's markers in a topic, and turns their hashes back into ids. A maintainer may have renamed or removed
 * a cause since. One that kept its title gets its new id, and any other goes by the title that the replies show.
 */
export function readMarkers({ thread, record, knowledge, settings }: TopicInput): TopicMarkers {
  const recordedIds = record.cases.flatMap(({ findings, cause }) => findings.map(({ id }) => id).concat(cause ?? []));
  const idByHash = new Map([...indexByHash(knowledge), ...recordedIds.map((id) => [hashId(id), id] as const)]);
  const marked = thread.posts.flatMap((post) => {
    const marker = readMarker(post, settings, thread);
    return marker ? { post, marker: replaceIds(marker, (id) => idByHash.get(hashId(id)) ?? id) } : [];
  });

  const formerTitles = findFormerTitles(marked, knowledge);
  const toNewId = (id: string): string => findCauseByTitle(formerTitles.get(id), knowledge) ?? id;
  const markers = new Map(marked.map(({ post, marker }) => [post.number, replaceIds(marker, toNewId)]));
  const cases = record.cases.map((recorded) => ({
    ...recorded,
    findings: replaceFindingIds(recorded.findings, toNewId),
  }));
  return { markers, formerTitles, record: { ...record, cases } };
}

const indexByHash = oncePer(
  ({ causes, evidence }: Knowledge) => new Map([...causes.keys(), ...evidence.keys()].map((id) => [hashId(id), id])),
);

/** A marker holds only a hash of a cause's id, so the reply itself is all that names a cause which is gone. */
function findFormerTitles(marked: readonly MarkedPost[], knowledge: Knowledge): Map<string, string> {
  const formerTitles = new Map<string, string>();
  const lastFaults = new Map<number | null, string[]>();
  for (const { post, marker } of marked) {
    // A first answer shows the titles of all its causes, and a follow-up those of the new ones.
    const isKnown = marker.faults.every((id) => knowledge.causes.has(id));
    const titles = isKnown ? [] : readCauseTitles(post.text, createVoice(marker.language, knowledge));
    const added = marker.faults.filter((id) => !lastFaults.get(marker.case)?.includes(id));
    const titled = [marker.faults, added].find((ids) => ids.length === titles.length) ?? [];
    for (const [at, id] of titled.entries()) {
      const title = titles[at];
      if (title && !knowledge.causes.has(id)) formerTitles.set(id, title);
    }
    if (marker.kind !== "command" && !isAside(marker.move)) lastFaults.set(marker.case, marker.faults);
  }
  return formerTitles;
}

function findCauseByTitle(title: string | undefined, knowledge: Knowledge): string | undefined {
  if (title === undefined) return undefined;
  const voices = [createVoice("en", knowledge), createVoice("zh", knowledge)];
  return [...knowledge.causes.keys()].find((id) => voices.some((voice) => voice.nameCauses([id]) === title));
}

function replaceIds(marker: FoundMarker, replace: (id: string) => string): FoundMarker {
  return {
    ...marker,
    findings: replaceFindingIds(marker.findings, replace),
    faults: marker.faults.map(replace),
    requests: marker.requests.map(replace),
    tried: marker.tried.map(replace),
  };
}

function replaceFindingIds(
  findings: FoundMarker["findings"],
  replace: (id: string) => string,
): FoundMarker["findings"] {
  return findings.map((finding) => ({ ...finding, id: replace(finding.id) }));
}
