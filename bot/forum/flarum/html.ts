import { type DefaultTreeAdapterTypes as Html, parseFragment } from "parse5";
import { codeBlock, codeSpan } from "../markdown.ts";
import type { Upload } from "../port.ts";
import { withoutRepeats } from "../uploads.ts";
import { MARKER_HREF } from "./markup.ts";
import { buttonToUpload, linkToUpload } from "./uploads.ts";

// A member gets other people's posts only as HTML. This turns it back into what was typed, as nearly as it can.
// Nothing is escaped or tidied, as a general converter would: a log pasted without a fence must come back as it was.

/** `urls` are the forum's addresses. Mentions show a display name, which may not be the bot's username. */
export type Site = { urls: string[]; bot: { username: string; displayName: string } };

export type Body = {
  text: string;
  marker: string | null;
  uploads: Upload[];
  /** The link of the first post that it mentions. */
  mentionedPost: string | null;
};

const BLOCK = /^(p|div|pre|blockquote|details|figure|ul|ol|li|hr|h[1-6]|table|tr)$/;
const DOWNLOAD_ID = "data-fof-upload-download-uuid";
/** The text preview names its file only in its script. */
const PREVIEW_URL = /\burl = new URL\('([^']+)'\)/;

/** Flarum turns these into emoji even in the middle of a log line. */
const EMOTICONS: Record<string, string> = {
  "🙂": ":)",
  "😃": ":D",
  "😛": ":P",
  "🙁": ":(",
  "😐": ":|",
  "😉": ";)",
  "😢": ":'(",
  "😮": ":O",
  "😡": ">:(",
};

export function readHtml(html: string, site: Site): Body {
  const root = parseFragment(html);
  const elements = listElements(root);
  const hrefs = elements.flatMap((element) => attribute(element, "href") ?? []);
  const mention = elements.find((element) => hasClass(element, "PostMention"));
  return {
    text: writeChildren(root, site).trimEnd(),
    // The last marker counts, as on Discourse.
    marker: hrefs.flatMap((href) => MARKER_HREF.exec(href)?.[1] ?? []).at(-1) ?? null,
    uploads: withoutRepeats(elements.flatMap((element) => findUpload(element, site) ?? [])),
    mentionedPost: (mention && attribute(mention, "href")) ?? null,
  };
}

/** The HTML keeps the line breaks that were typed between blocks, so one is added only where none stands. */
function writeChildren(parent: Html.ParentNode, site: Site): string {
  const parts: string[] = [];
  let isLineBlank = true;
  let needsBreak = false;
  for (const node of parent.childNodes) {
    const text = isElement(node) ? writeElement(node, site) : restoreEmoticons(textOf(node));
    const isBlock = BLOCK.test(node.nodeName);
    if (text !== "") {
      const breaks: boolean = (needsBreak && !text.startsWith("\n")) || (isBlock && !isLineBlank);
      const part: string = breaks ? `\n${text}` : text;
      const lineStart: number = part.lastIndexOf("\n") + 1;
      isLineBlank = (lineStart > 0 || isLineBlank) && part.slice(lineStart).trim() === "";
      needsBreak = false;
      parts.push(part);
    }
    needsBreak ||= isBlock || node.nodeName === "br";
  }
  return parts.join("");
}

function writeElement(element: Html.Element, site: Site): string {
  const tag = element.tagName;
  if (tag === "script" || tag === "style") return "";
  if (tag === "figure" || attribute(element, DOWNLOAD_ID)) return writeFile(element, site);
  if (tag === "pre") return writeCodeBlock(element);
  if (tag === "code") return codeSpan(textOf(element));

  const inner = writeChildren(element, site);
  if (/^h[1-6]$/.test(tag)) return `${"#".repeat(Number(tag[1]))} ${inner}`;
  switch (tag) {
    case "a":
      return writeLink(element, inner, site);
    case "img":
      return `![${attribute(element, "alt") ?? ""}](${attribute(element, "src") ?? ""})`;
    case "blockquote":
      return writeQuote(element, inner);
    case "li":
      return `${writeBullet(element)} ${inner}`;
    case "hr":
      return "---";
    case "td":
    case "th":
      return `${inner}  `;
    // Bold text in a log was far more often typed as `__init__` than as `**init**`.
    case "strong":
      return /^[a-z_]+$/.test(inner) ? `__${inner}__` : `**${inner}**`;
    case "em":
      return `*${inner}*`;
    case "del":
      return `~~${inner}~~`;
    // Flarum needs no closing mark after a single word, so it finds a subscript in `kubernetes.io~csi/`.
    case "sub":
      return /^\w+$/.test(inner) ? `~${inner}` : `~${inner}~`;
    case "sup":
      return /^\w+$/.test(inner) ? `^${inner}` : `^${inner}^`;
    default:
      return inner;
  }
}

function writeCodeBlock(pre: Html.Element): string {
  const code = listElements(pre).find(({ tagName }) => tagName === "code") ?? pre;
  const text = textOf(code).replace(/\n$/, "");
  const language = /\blanguage-([\w+-]+)/.exec(attribute(code, "class") ?? "")?.[1] ?? "";
  return codeBlock(text, language);
}

function writeLink(link: Html.Element, label: string, { bot }: Site): string {
  const href = attribute(link, "href") ?? "";
  if (hasClass(link, "UserMention") || hasClass(link, "PostMention")) {
    const name = textOf(link).replace(/^@/, "");
    return `@${name === bot.displayName ? bot.username : name}`;
  }
  if (hasClass(link, "TagMention")) return `#${href.slice(href.lastIndexOf("/") + 1)}`;
  // Flarum made the link itself, from an address in the text.
  const isBare = /^[a-z]+:\/\/\S+$/i.test(label) || href === `mailto:${label}`;
  return isBare || label === "" ? label : `[${label}](${href})`;
}

/** A quote that names its source is someone else's words. People also use a plain one to set off their own output. */
function writeQuote(quote: Html.Element, inner: string): string {
  const isCited = listElements(quote).some((element) => element.tagName === "cite" || hasClass(element, "PostMention"));
  return isCited ? `[quote]\n${inner}\n[/quote]` : `> ${inner.replaceAll("\n", "\n> ")}`;
}

function writeBullet(item: Html.Element): string {
  const list = item.parentNode;
  if (!list || !isElement(list) || list.tagName !== "ol") return "-";
  return `${Number(attribute(list, "start") ?? 1) + list.childNodes.filter(isElement).indexOf(item)}.`;
}

/**
 * Writes an upload as a link, without the extension's buttons. For a file on another site, gives its preview's lines.
 */
function writeFile(element: Html.Element, site: Site): string {
  const upload = findUpload(element, site);
  if (upload) return `${upload.image ? "!" : ""}[${upload.name}](${upload.ref})`;
  const snippet = listElements(element).find(({ tagName }) => tagName === "pre");
  return snippet ? writeCodeBlock(snippet) : writeChildren(element, site);
}

function findUpload(element: Html.Element, { urls }: Site): Upload | null {
  const uuid = attribute(element, DOWNLOAD_ID);
  if (uuid) {
    const inside = listElements(element);
    const label = inside.find((part) => /^(Button|title)$/.test(attribute(part, "class") ?? ""));
    return buttonToUpload(uuid, textOf(label ?? element).trim());
  }
  const link = hasClass(element, "FofUpload-TextPreview")
    ? PREVIEW_URL.exec(
        element.childNodes
          .filter(({ nodeName }) => nodeName === "script")
          .map(textOf)
          .join(""),
      )?.[1]
    : attribute(element, element.tagName === "img" ? "src" : "href");
  return link ? linkToUpload(link, urls) : null;
}

function restoreEmoticons(text: string): string {
  return text.replace(/\p{Emoji_Presentation}/gu, (emoji) => EMOTICONS[emoji] ?? emoji);
}

function listElements(parent: Html.ParentNode): Html.Element[] {
  return parent.childNodes.filter(isElement).flatMap((element) => [element, ...listElements(element)]);
}

function textOf(node: Html.Node): string {
  if ("value" in node) return node.value;
  return isElement(node) ? node.childNodes.map(textOf).join("") : "";
}

function isElement(node: Html.Node): node is Html.Element {
  return "tagName" in node;
}

function attribute(element: Html.Element, name: string): string | undefined {
  return element.attrs.find((attr) => attr.name === name)?.value;
}

function hasClass(element: Html.Element, name: string): boolean {
  return attribute(element, "class")?.split(" ").includes(name) ?? false;
}
