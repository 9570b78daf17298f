import { PLACEHOLDER, type Text } from "../../knowledge/index.ts";
import type { Matcher } from "../signals/matcher.ts";
import type { Hit } from "../types.ts";
import { nameFromPost, namesInstallation, usesCurrentNamespace } from "./names.ts";

const DEEPEST_DEFAULT = 8;

/** What a command is for, which decides how sure its values must be. */
export type Purpose = "ask" | "check" | "change" | "destroy";

interface Filling {
  hits: readonly Hit[];
  matcher: Matcher;
  /** Shell assignments for the values that a command has to find by itself; absent where that is not allowed. */
  lookups?: Map<string, string>;
  /** A pod must be the one that the post shows, not a default. */
  certain: boolean;
}

/** Fills a text's placeholders, each in a code span. Null when one has no value. */
export function fillText(text: Text, hits: readonly Hit[], matcher: Matcher): Text | null {
  const filled: Text = {};
  for (const language of ["en", "zh"] as const) {
    const template = text[language]?.replace(/`[^`]*`|(?<!\$)\{[a-z_]+\}/g, (part) =>
      part.startsWith("`") ? part : `\`${part}\``,
    );
    if (template === undefined) continue;
    const result = fill(template, { hits, matcher, certain: false }, 0);
    if (result === null) return null;
    filled[language] = result;
  }
  return filled;
}

/** Makes commands ready to paste. Null when one would have a blank left in it. */
export function fillCommands(
  templates: readonly string[],
  hits: readonly Hit[],
  matcher: Matcher,
  purpose: Purpose,
): string[] | null {
  const lookups = new Map<string, string>();
  // A search by anything looser than a name from the post may find another installation: fit to read, not to change.
  const maySearch = purpose === "ask" || (purpose === "change" && namesInstallation(matcher));
  const filling = { hits, matcher, lookups: maySearch ? lookups : undefined, certain: purpose === "destroy" };
  const commands = templates.map((template) => fill(template, filling, 0));
  return commands.includes(null) ? null : [...lookups.values(), ...(commands as string[])];
}

function fill(template: string, filling: Filling, depth: number): string | null {
  if (!template.includes("{")) return template;
  let complete = depth < DEEPEST_DEFAULT;
  const result = withoutNeedlessNamespace(template, filling).replace(PLACEHOLDER, (_, placeholder: string) => {
    const value = complete ? valueFor(placeholder, filling, depth) : null;
    if (value === null) complete = false;
    return value ?? "";
  });
  return complete ? result : null;
}

function withoutNeedlessNamespace(template: string, { hits, matcher }: Filling): string {
  const isNeedless = template.includes("{ns}") && !nameFromPost("ns", hits, matcher) && usesCurrentNamespace(matcher);
  return isNeedless ? template.replaceAll(" -n {ns}", "") : template;
}

function valueFor(placeholder: string, filling: Filling, depth: number): string | null {
  const { hits, matcher, lookups, certain } = filling;
  const { knowledge } = matcher;
  const named = nameFromPost(placeholder, hits, matcher);
  if (certain && Object.hasOwn(knowledge.subject.roles, placeholder)) return named?.certain ? named.value : null;
  if (named) return named.value;

  const { values = {}, find = {} } = knowledge.distributions.get(matcher.distribution ?? "") ?? {};
  const defaults = Object.hasOwn(values, placeholder) ? (values[placeholder] ?? []) : [];
  // Of several defaults, all but the last must do without a search.
  const fallback = defaults.reduce<string | null>(
    (found, template, at) =>
      found ?? fill(template, at < defaults.length - 1 ? { ...filling, lookups: undefined } : filling, depth + 1),
    null,
  );
  if (fallback !== null || !lookups || !Object.hasOwn(find, placeholder)) return fallback;
  const search = fill(find[placeholder] ?? "", filling, depth + 1);
  if (search === null) return null;
  const variable = placeholder.toUpperCase();
  lookups.set(placeholder, `${variable}=$(${search})`);
  return `$${variable}`;
}
