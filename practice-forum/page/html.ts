import { escapeUTF8 } from "entities";

/** Markup that is safe to send as it is. */
export interface Html {
  markup: string;
}

type Part = Html | Html[] | string | number | false | null | undefined;

/** A template tag that escapes every value but other `Html`, and leaves out false and missing ones. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: strings }, ...parts.map(render)) };
}

function render(part: Part): string {
  if (part === false || part === null || part === undefined) return "";
  if (Array.isArray(part)) return part.map(render).join("");
  return typeof part === "object" ? part.markup : escapeUTF8(String(part));
}
