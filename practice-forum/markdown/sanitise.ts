import { parseFragment, serialize } from "parse5";
import xss from "xss";

const PLAIN_TAGS =
  "b big blockquote br code dd del dl dt em h1 h2 h3 h4 h5 h6 hr i ins kbd li mark p pre s small strong sub summary sup table tbody td th thead tr ul";

const allowList = {
  ...Object.fromEntries(PLAIN_TAGS.split(" ").map((tag) => [tag, []])),
  a: ["href", "title"],
  img: ["src", "alt", "title"],
  ol: ["start"],
  details: ["open"],
  aside: [],
  div: [],
  span: [],
};

const ALLOWED_CLASSES = new Set(["span.mention", "aside.quote", "div.title"]);

/** Keeps listed tags only. Comments go, and so does a pasted `<none>`, as on Discourse. */
export function sanitise(html: string, basePath: string): string {
  const allowed = xss(html, {
    allowList,
    stripIgnoreTag: true,
    stripIgnoreTagBody: ["script", "style"],
    onTagAttr(tag, name, value) {
      if (name === "class" && ALLOWED_CLASSES.has(`${tag}.${value}`)) return `class="${value}"`;
      const key = /^upload:\/\/([\w.]+)$/.exec(value)?.[1];
      if (key && (name === "href" || name === "src")) return `${name}="${basePath}/uploads/short-url/${key}"`;
      return undefined;
    },
  });
  // Parsing closes what a post left open, which would otherwise spill over the page.
  return serialize(parseFragment(allowed));
}
