import { styleText } from "node:util";
import { DISCOURSE_DIALECT, type ForumProfile } from "../bot/forum/index.ts";

/** The same forum, with replies written in the one markup that `forTerminal` reads. */
export function withTerminalMarkup(profile: ForumProfile): ForumProfile {
  return { ...profile, dialect: { ...DISCOURSE_DIALECT, repliesMention: profile.dialect.repliesMention } };
}

/** A reply's Markdown as plain text for a terminal, styled only where the terminal wants colour. */
export function forTerminal(markdown: string): string {
  const style = (format: "bold" | "dim" | "cyan", text: string): string =>
    process.stdout.isTTY && process.stdout.hasColors() ? styleText(format, text) : text;
  let fence: string | undefined;
  return markdown
    .split("\n")
    .flatMap((line) => {
      if (fence !== undefined) {
        if (line !== fence) return `    ${style("cyan", line)}`;
        fence = undefined;
        return [];
      }
      fence = /^`{3,}(?=\w+$)/.exec(line)?.[0];
      if (fence !== undefined || line === "[/details]") return [];
      return line
        .replace(/^\[details="(.*)"\]$/, (_, text: string) => style("bold", `${text}:`))
        .replace(/\*\*(.+?)\*\*/g, (_, text: string) => style("bold", text))
        .replace(/^<small>(.*)<\/small>$/, (_, text: string) => style("dim", text));
    })
    .join("\n");
}
