type Span = [start: number, end: number];

const QUOTE_TAG = /\[(\/?)quote(?:[= ][^\]\n]{0,300})?\]/gi;

/** Blanks what is not the poster's own: `[quote]` blocks and HTML comments. Line numbers stay. */
export function blankForeignText(text: string): string {
  const uncommented = blank(text, commentSpans(text));
  return blank(uncommented, quoteSpans(uncommented));
}

function commentSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf("<!--"); start >= 0; ) {
    const end = text.indexOf("-->", start);
    if (end < 0) break;
    spans.push([start, end + 3]);
    start = text.indexOf("<!--", end);
  }
  return spans;
}

/** The outermost closed quotes. An unclosed tag is plain text, as it is on the forum. */
function quoteSpans(text: string): Span[] {
  const open: number[] = [];
  const spans: Span[] = [];
  for (const tag of text.matchAll(QUOTE_TAG)) {
    if (!tag[1]) {
      open.push(tag.index);
      continue;
    }
    const start = open.pop();
    if (start === undefined) continue;
    while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
    spans.push([start, tag.index + tag[0].length]);
  }
  return spans;
}

function blank(text: string, spans: readonly Span[]): string {
  let result = "";
  let from = 0;
  for (const [start, end] of spans) {
    result += text.slice(from, start) + text.slice(start, end).replace(/[^\n]+/g, "");
    from = end;
  }
  return result + text.slice(from);
}
