import type { Attachment, OpenThread } from "../../bot/converse/index.ts";
import { decodeText } from "../../bot/files/index.ts";
import { type Forum, ForumError, hasFault, type Post, type Thread, type Upload } from "../../bot/forum/index.ts";

const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_FILES_PER_AUTHOR = 8;
const MAX_CHARACTERS_PER_AUTHOR = 1_000_000;

type Options = {
  forum: Pick<Forum, "download">;
  /** If true, a temporary fault is thrown, so that the job tries again. If false, the file counts as unavailable. */
  patient: boolean;
};

/** Fetches the files of the chosen posts. Each author's newest files share that author's allowance. */
export async function openAttachments(thread: Thread, chosen: Post[], options: Options): Promise<OpenThread> {
  const newestFirst = chosen.toSorted((a, b) => b.number - a.number);
  const files = new Map<string, Attachment>();
  for (const author of new Set(chosen.map((post) => post.author))) {
    const linked = newestFirst.filter((post) => post.author === author).flatMap((post) => post.uploads);
    const uploads = [...new Map(linked.map((upload) => [upload.ref, upload])).values()].slice(0, MAX_FILES_PER_AUTHOR);
    for (const upload of uploads) {
      const share = Math.floor(MAX_CHARACTERS_PER_AUTHOR / uploads.length);
      files.set(`${author} ${upload.ref}`, await fetchAttachment(upload, share, options));
    }
  }

  const chosenIds = new Set(chosen.map(({ id }) => id));
  const attach = (post: Post): Attachment[] =>
    post.uploads.map((upload) => ({
      ...(files.get(`${post.author} ${upload.ref}`) ?? { state: "unreadable", reason: "too-many" }),
      ...upload,
    }));
  return {
    ...thread,
    posts: thread.posts.map((post) => ({ ...post, attachments: chosenIds.has(post.id) ? attach(post) : [] })),
  };
}

async function fetchAttachment(upload: Upload, maxLength: number, { forum, patient }: Options): Promise<Attachment> {
  try {
    const bytes = await forum.download(upload, MAX_FILE_BYTES);
    if (bytes === null) return { ...upload, state: "unreadable", reason: "too-large" };
    const text = decodeText(bytes);
    if (text === null) return { ...upload, state: "unreadable", reason: "not-text" };
    return { ...upload, state: "read", text: keepEnds(text, maxLength), cut: text.length > maxLength };
  } catch (error) {
    if (!(error instanceof ForumError) || hasFault(error, "site-limit")) throw error;
    if (patient && hasFault(error, "unavailable", "unknown")) throw error;
    return { ...upload, state: "unreadable", reason: "unavailable" };
  }
}

/** A log shows its start-up at the head and its failure at the tail. Half a line could match wrongly, so it is dropped. */
function keepEnds(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const half = Math.floor(maxLength / 2) - 1;
  const head = text.slice(0, half);
  const tail = text.slice(-half);
  return `${head.slice(0, head.lastIndexOf("\n") + 1) || head}\n${tail.slice(tail.indexOf("\n") + 1) || tail}`;
}
