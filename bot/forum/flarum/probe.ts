import { createHttp, type Http, parseJson } from "../http.ts";
import type { Account, Connection } from "../port.ts";
import { explainNoAnswer, explainUnexpected, type Unreached, unknownOnForumError } from "../probe.ts";
import { describeApi } from "./api.ts";
import { findActor, forumDocument, postsDocument } from "./schemas.ts";

export type FlarumAccess = {
  state: "answered";
  account: string;
  suspended: boolean;
  canRead: boolean;
  /** Null when the forum's script could not be read. */
  hasMarkdown: boolean | null;
  /** Null when the forum has no upload extension. */
  canDownload: boolean | null;
  /** Whether it may edit its older replies. Null until it has some: Flarum does not tell members the setting. */
  canEditLater: boolean | null;
  /** Names by id, of those that the bot can see. */
  tags: Map<number, string>;
  groups: Map<number, string>;
};

/** What a few reads show about a forum's address, the key, and the bot's rights. */
export type FlarumProbe = Unreached | { state: "refused" } | FlarumAccess;

const FORUM_SCRIPT = /<script src="([^"]*\/forum(?:-[\da-f]+)?\.js[^"]*)"/;
const MAX_SCRIPT_BYTES = 32 * 1024 * 1024;

export function probeFlarum({ url, apiKey, ...connection }: Account & Connection): Promise<FlarumProbe> {
  const api = describeApi(url, apiKey);
  const http = createHttp(api, connection);

  async function probe(): Promise<FlarumProbe> {
    const response = await http.get("api");
    const forum = forumDocument.safeParse(parseJson(response)).data;
    if (!forum) return explainUnexpected(api, "api", response);
    const actor = findActor(forum)?.attributes;
    if (!actor) return { state: "refused" };
    const { attributes } = forum.data;
    return {
      state: "answered",
      account: actor.username,
      suspended: (actor.suspendedUntil ?? 0) > Date.now(),
      canRead: attributes.canViewForum ?? true,
      canDownload: attributes["fof-upload.canDownload"] ?? null,
      canEditLater: await canEditLater(http, actor.username),
      hasMarkdown: await hasMarkdown(http).catch(unknownOnForumError),
      tags: new Map([...forum.included.tags].map(([id, tag]) => [id, tag.attributes.name])),
      groups: new Map([...forum.included.groups].map(([id, group]) => [id, group.attributes.namePlural])),
    };
  }
  return probe().catch(explainNoAnswer).finally(http.close);
}

/** Flarum may allow edits only until the next reply. So the right is proven only by two editable posts in one topic. */
async function canEditLater(http: Http, username: string): Promise<boolean | null> {
  const query = `filter[author]=${encodeURIComponent(username)}&filter[type]=comment&sort=-createdAt&page[limit]=50`;
  const posts = (await http.call("GET", `api/posts?${query}`, postsDocument)).data.filter(
    ({ attributes }) => !attributes.isHidden,
  );
  const topics = posts.map(({ relationships }) => relationships.discussion?.data);
  const editable = topics.filter((_, index) => posts[index]?.attributes.canEdit);
  if (new Set(editable).size < editable.length) return true;
  return editable.length < posts.length ? false : null;
}

/** The API lists extensions only for an admin, but each enabled one registers itself in the home page's script. */
async function hasMarkdown(http: Http): Promise<boolean | null> {
  const address = FORUM_SCRIPT.exec(String((await http.get("")).body))?.[1];
  const script = address ? String(await http.download(address, MAX_SCRIPT_BYTES)) : "";
  return script.includes("flarum") ? /\.extensions\[["']flarum-markdown["']\] ?=(?!=)/.test(script) : null;
}
