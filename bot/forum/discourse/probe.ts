import { z } from "zod";
import { type Api, createHttp, type Http, parseJson } from "../http.ts";
import type { Account, Connection } from "../port.ts";
import { explainNoAnswer, explainUnexpected, type Unreached, unknownOnForumError } from "../probe.ts";
import { describeApi, isRefusal } from "./api.ts";
import { latestPostsSchema } from "./schemas.ts";

type ReadScope = "posts:list" | "topics:read";

/** What a few reads show about a forum's address and key. `account` is the key's owner, if the forum says. */
export type DiscourseProbe =
  Unreached | { state: "refused" } | { state: "answered"; account: string | null; missingScopes: ReadScope[] };

const LIST = "posts.json";
const historySchema = z.object({
  latest_posts: z.array(z.object({ can_view_edit_history: z.boolean(), hidden: z.boolean().optional() })),
});

export async function probeDiscourse({
  url,
  apiKey,
  username,
  ...connection
}: Account & Connection): Promise<DiscourseProbe> {
  function probeAs(name: string | null): Promise<DiscourseProbe> {
    const api = describeApi(url, apiKey, name);
    const http = createHttp(api, connection);
    return probe(api, http).catch(explainNoAnswer).finally(http.close);
  }
  const named = await probeAs(username);
  // Another user's key is refused just as a wrong key is, so ask again without a name.
  return named.state === "refused" ? probeAs(null) : named;
}

/** Asks as a guest, since the bot may see any history. Null when a guest sees no posts. */
export async function isEditHistoryPublic({
  url,
  ...connection
}: Pick<Account, "url"> & Connection): Promise<boolean | null> {
  const http = createHttp({ ...describeApi(url, "", null), credentials: {} }, connection);
  const list = await http.call("GET", LIST, historySchema).catch(unknownOnForumError).finally(http.close);
  const posts = list?.latest_posts.filter(({ hidden }) => !hidden) ?? [];
  // A wiki post's history is public whatever the setting.
  return posts.length > 0 ? posts.every((post) => post.can_view_edit_history) : null;
}

async function probe(api: Api, http: Http): Promise<DiscourseProbe> {
  const list = await http.get(LIST);
  const posts = latestPostsSchema.safeParse(parseJson(list)).data?.latest_posts;
  if (!posts && !isRefusal(list)) return explainUnexpected(api, LIST, list);

  // An empty forum has no topic 1. It answers 404 to a key with the scope, and 403 to one without.
  const path = `t/${posts?.[0]?.topic_id ?? 1}.json`;
  const topic = await http.get(path);
  if (topic.status === 429 || topic.status >= 500) return explainUnexpected(api, path, topic);
  const missingScopes: ReadScope[] = [];
  if (!posts) missingScopes.push("posts:list");
  if (isRefusal(topic)) missingScopes.push("topics:read");
  if (missingScopes.length === 2) return { state: "refused" };

  const header = list.headers["x-discourse-username"] ?? topic.headers["x-discourse-username"];
  const account = typeof header === "string" ? Buffer.from(header, "latin1").toString() : null;
  return { state: "answered", account, missingScopes };
}
