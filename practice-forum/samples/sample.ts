export interface Sample {
  id: string;
  language: "zh" | "en";
  title: string;
  raw: string;
  /** What the asker might send once the bot has asked for more. */
  followUp?: string;
}

export function fence(output: string): string {
  return `\`\`\`text\n${output.trim()}\n\`\`\``;
}
