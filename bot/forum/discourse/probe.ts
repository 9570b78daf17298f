import { z } from "zod";
import { ForumError } from "../errors.ts";
import { type Answer, explainAnswer, parseJson } from "./faults.ts";
import { createHttp, type DiscourseOptions, type Http } from "./http.ts";
import { latestPostsSchema } from "./schemas.ts";

export type ReadScope = "posts:list" | "topics:read";

/** What a few reads show about a forum's address and key. */
export type Probe =
  | { state: "no-answer" | "busy"; reason: string }
  | { state: "moved"; location: string }
  | { state: "not-discourse"; status: number }
  | { state: "refused" }
  /** `account` is the key's own, where the forum says. */
  | { state: "answered"; account: string | null; missingScopes: ReadScope[] };

const LIST = "posts.json";
const errorSchema = z.object({ error_type: z.string() });

export async function probeForum(options: DiscourseOptions): Promise<Probe> {
  const http = createHttp(options);
  try {
    const named = await probeAs(http, true);
    // A key for one user is refused under any other name, exactly as a bad key is.
    return named.state === "refused" ? await probeAs(http, false) : named;
  } catch (error) {
    if (error instanceof ForumError) return { state: "no-answer", reason: error.message };
    throw error;
  } finally {
    await http.close();
  }
}

async function probeAs(http: Http, named: boolean): Promise<Probe> {
  const list = await http.peek(LIST, { named });
  const posts = latestPostsSchema.safeParse(parseJson(list.body)).data?.latest_posts;
  if (!posts && !isRefusal(list)) return explainStranger(LIST, list);

  // On an empty forum the topic is missing, which a key without the scope is not told.
  const path = `t/${posts?.[0]?.topic_id ?? 1}.json`;
  const topic = await http.peek(path, { named });
  if (topic.status === 429 || topic.status >= 500) return explainStranger(path, topic);
  const missingScopes: ReadScope[] = [];
  if (!posts) missingScopes.push("posts:list");
  if (isRefusal(topic)) missingScopes.push("topics:read");
  if (missingScopes.length === 2) return { state: "refused" };

  const header = list.headers["x-discourse-username"] ?? topic.headers["x-discourse-username"];
  const account = typeof header === "string" ? Buffer.from(header, "latin1").toString() : null;
  return { state: "answered", account, missingScopes };
}

/** A proxy's or firewall's 403 is not in Discourse's form. */
function isRefusal({ status, body }: Answer): boolean {
  return status === 403 && errorSchema.safeParse(parseJson(body)).success;
}

function explainStranger(path: string, answer: Answer): Probe {
  const { status, headers } = answer;
  if (status === 429 || status >= 500) return { state: "busy", reason: explainAnswer(`GET /${path}`, answer).message };
  if (headers.location) return { state: "moved", location: headers.location.replace(/\/posts\.json$/, "") };
  return { state: "not-discourse", status };
}
