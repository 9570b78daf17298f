/** Only code blocks and code spans keep a forum from acting on mentions, links and tags in quoted text. */

export function codeBlock(lines: readonly string[], language: "text" | "sh"): string {
  const body = lines.join("\n");
  const fence = "`".repeat(Math.max(3, longestBacktickRun(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

export function codeSpan(text: string): string {
  const flat = text.replace(/\s+/g, " ");
  const delimiter = "`".repeat(longestBacktickRun(flat) + 1);
  return flat.includes("`") ? `${delimiter} ${flat} ${delimiter}` : `${delimiter}${flat}${delimiter}`;
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
