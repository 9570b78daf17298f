import MarkdownIt from "markdown-it";
import type { Post } from "../core/model.ts";
import { bbcodeBlocks } from "./bbcode-blocks.ts";
import { mentions } from "./mentions.ts";
import { sanitise } from "./sanitise.ts";

const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true, breaks: true })
  .use(bbcodeBlocks)
  .use(mentions);
markdown.linkify.set({ fuzzyLink: true }).tlds("com net org io onion co tv ru cn us uk me de fr fi gov".split(" "));

const cache = new WeakMap<Post, { raw: string; cooked: string }>();

/** Turns a post's Markdown into safe HTML. */
export function cook(raw: string, basePath: string): string {
  return sanitise(markdown.render(raw).replaceAll("|attachment</a>", "</a>"), basePath).trim();
}

export function cookPost(post: Post, basePath: string): string {
  const known = cache.get(post);
  if (known?.raw === post.raw) return known.cooked;
  const cooked = cook(post.raw, basePath);
  cache.set(post, { raw: post.raw, cooked });
  return cooked;
}
