import { gatherFacts, isFailingPod } from "../../diagnose/index.ts";
import type { Post } from "../../forum/index.ts";
import { isWatched } from "../../knowledge/index.ts";
import type { Row } from "../../read/index.ts";
import type { Case } from "../history/cases.ts";
import { showsErrors } from "./output.ts";
import type { TopicContext } from "./reader.ts";

/** The post that ended a case, by its words or by a healthy table. */
export type Solution = { post: Post; by: "author" | "output" };

/** `relapse`: the post that opened the case again after its last solution. */
export type Ending = { solution?: Solution; relapse?: Post };

export function findEnding(supportCase: Case, posts: readonly Post[], context: TopicContext): Ending {
  const { reader, knowledge } = context;
  const said = posts.slice(1).findLast((post) => reader.says(post).has("solved"));
  const later = said ? posts.slice(posts.indexOf(said) + 1) : [];
  const relapse = later.find((post) => saysFailing(post, context) || showsErrors(reader.read(post), knowledge));
  if (said && !relapse) return { solution: { post: said, by: "author" } };

  const current = relapse ? posts.slice(posts.indexOf(relapse)) : posts;
  const table = findHealthyTable(supportCase, current, context);
  if (!table) return { relapse };
  const complaint = current.slice(current.indexOf(table)).find((post) => saysFailing(post, context));
  if (!complaint) return { solution: { post: table, by: "output" }, relapse };
  return { relapse: complaint === table ? relapse : complaint };
}

function saysFailing(post: Post, { reader }: TopicContext): boolean {
  return reader.says(post).has("still-failing") || reader.says(post).has("moved-on");
}

/** A later post whose table shows every watched pod ready, with no error in or after it. */
function findHealthyTable(supportCase: Case, posts: readonly Post[], context: TopicContext): Post | undefined {
  const { reader, knowledge } = context;
  const isOurs = (row: Row): boolean => row.table === "pods" && isWatched(row.role, knowledge);
  const rowsOf = (post: Post): Row[] =>
    reader.read(post).flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.filter(isOurs)));
  const at = posts.findLastIndex((post) => rowsOf(post).length > 0);
  const table = posts[at];
  if (!table || at < 1) return undefined;
  if (gatherFacts(posts.flatMap(reader.read), knowledge).rows.filter(isOurs).some(isFailingPod)) return undefined;
  if (showsErrors(posts.slice(at).flatMap(reader.read), knowledge)) return undefined;

  // If the pods never failed and the bot asked to see them, their being ready does not clear the complaint.
  const asked = supportCase.replies.findLast(({ readTo }) => readTo < table.id)?.marker;
  const wasAsked = asked?.requests.some((id) =>
    knowledge.evidence.get(id)?.rows_of?.some((role) => isWatched(role, knowledge)),
  );
  const hasFailed =
    posts.flatMap(rowsOf).some(isFailingPod) || asked?.faults.some((id) => knowledge.causes.get(id)?.stops_pod);
  return wasAsked && !hasFailed ? undefined : table;
}
