import pLimit from "p-limit";
import type { OpenPost, OpenThread } from "../../bot/converse/index.ts";
import { type FileContent, keepEnds, LIMITS, readFile, type UnreadableReason } from "../../bot/files/index.ts";
import { type Forum, ForumError, isForumError, type Post, type Thread, type Upload } from "../../bot/forum/index.ts";
import type { TopicFiles } from "../store/file-cache.ts";

type Options = {
  forum: Pick<Forum, "download">;
  /** Without it, every call fetches the files again. `mask` gives null for a text that holds a secret. */
  cache?: TopicFiles & { mask(text: string): Promise<string | null> };
  readsImages?: boolean;
  /** If true, a temporary error is thrown, so that the job tries again. If false, the file counts as unavailable. */
  retryDownloads: boolean;
};

/** A file is in memory whole until it has been read, so the process takes on only a few at once. */
const limitDownloads = pLimit(2);

/** These say nothing about the file itself, so they are not cached. */
const TEMPORARY: UnreadableReason[] = ["unavailable", "too-slow", "images-off"];

/** Reads the uploads of the chosen posts. Of each author it reads the newest files, which share one limit on text. */
export async function openAttachments(thread: Thread, chosen: Post[], options: Options): Promise<OpenThread> {
  const newestFirst = chosen.toSorted((a, b) => b.number - a.number);
  const files = new Map<string, FileContent>();
  for (const author of new Set(chosen.map((post) => post.author))) {
    const linked = newestFirst.filter((post) => post.author === author).flatMap((post) => post.uploads);
    const uploads = [...new Map(linked.map((upload) => [upload.ref, upload])).values()].slice(0, LIMITS.filesPerPost);
    const share = Math.floor(LIMITS.characters / uploads.length);
    for (const upload of uploads) files.set(`${author} ${upload.ref}`, await openFile(upload, share, options));
  }

  const chosenUploads = new Map(chosen.map(({ id, uploads }) => [id, uploads]));
  const attach = ({ id, author }: Post): OpenPost["attachments"] =>
    (chosenUploads.get(id) ?? []).map((upload) => ({
      ...(files.get(`${author} ${upload.ref}`) ?? toUnreadable(upload, "too-many")),
      ...upload,
    }));
  return { ...thread, posts: thread.posts.map((post) => ({ ...post, attachments: attach(post) })) };
}

async function openFile(upload: Upload, maxLength: number, options: Options): Promise<FileContent> {
  if (upload.image && options.readsImages === false) return toUnreadable(upload, "images-off");
  const cached = await options.cache?.load(upload.ref);
  const lacksText = cached?.content.state === "read" && cached.content.cut && cached.maxLength < maxLength;
  if (cached && !lacksText) return shorten(cached.content, maxLength);

  const content = await limitDownloads(() => fetchFile(upload, maxLength, options));
  if (!options.cache) return content;
  if (content.state === "unreadable") {
    if (!TEMPORARY.includes(content.reason)) await options.cache.save(upload.ref, { content, maxLength });
    return content;
  }
  // A file with a secret is fetched for each look, because the reply must warn of the secret, and hide its repeats.
  const text = await options.cache.mask(content.text);
  if (text === null) return content;
  await options.cache.save(upload.ref, { content: { ...content, text }, maxLength });
  return { ...content, text };
}

async function fetchFile(upload: Upload, maxLength: number, options: Options): Promise<FileContent> {
  try {
    const bytes = await options.forum.download(upload, LIMITS.bytes);
    if (bytes === null) return toUnreadable(upload, "too-large");
    return await readFile(upload.name, bytes, { images: options.readsImages, maxLength });
  } catch (error) {
    if (!(error instanceof ForumError) || isForumError(error, "site-limit")) throw error;
    if (options.retryDownloads && isForumError(error, "unavailable", "unknown")) throw error;
    return toUnreadable(upload, "unavailable");
  }
}

function shorten(content: FileContent, maxLength: number): FileContent {
  if (content.state !== "read" || content.text.length <= maxLength) return content;
  return { ...content, text: keepEnds(content.text, maxLength), cut: true };
}

function toUnreadable({ image = false }: Upload, reason: UnreadableReason): FileContent {
  return { state: "unreadable", reason, fromImage: image };
}
