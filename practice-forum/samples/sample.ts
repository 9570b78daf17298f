export interface Sample {
  id: string;
  language: "zh" | "en";
  title: string;
  raw: string;
  /** What the asker might send once the bot has asked for more. */
  followUp?: string;
  /** The composer uploads it, and adds it below the text. */
  image?: { name: string; bytes: Uint8Array };
}

export function fence(output: string): string {
  return `\`\`\`text\n${output.trim()}\n\`\`\``;
}
