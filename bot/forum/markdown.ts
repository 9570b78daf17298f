/** Only in a code span or block does a forum leave a poster's mentions, links and tags alone. */
export function codeSpan(text: string): string {
  const ticks = "`".repeat(longestBacktickRun(text) + 1);
  return text.includes("`") ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

/** The fence is longer than any run of backticks in the text, which therefore cannot close it. */
export function codeBlock(text: string, language: string): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Notifies a user or a group. */
export function writeMention(name: string): string {
  return `@${name}`;
}

/** A quick test, which also counts a mention in a quote or in code. */
export function holdsMention(text: string, name: string): boolean {
  return text.normalize().toLowerCase().includes(writeMention(name).normalize().toLowerCase());
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
