import { type Command, Option } from "commander";
import type { UnreadableReason } from "../../bot/files/index.ts";
import { UserError } from "../errors.ts";
import { readEnvironment, readsImages } from "../settings/environment.ts";

const NOT_READ: Record<UnreadableReason, string> = {
  unavailable: "it could not be fetched",
  "too-many": "a post may have 8 files",
  "too-large": "it is over 10 MB, 50 MB unpacked, or 16 megapixels",
  "too-slow": "it took over 30 seconds",
  "not-text": "it is not text, a .gz, or a PNG, JPEG or WebP image",
  damaged: "it is damaged or incomplete",
  "no-text": "no text was found in the image",
  "images-off": "PODMEDIC_OCR is off",
};

type Options = { json?: boolean; explain?: boolean; attach?: string[] };

export function registerAnalyze(program: Command): void {
  program
    .command("analyze")
    .description("diagnose each file as one post; needs no Redis and no forum")
    .argument("<file...>", "a post's text, - for standard input, or a post's URL on the configured forum")
    .option("--json", "print one line of JSON for each file")
    .option(
      "--attach <file>",
      "a log, .gz or screenshot that the one post attaches; can be repeated",
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(
      new Option("--explain", "show what was read and matched, and why each cause won or lost").conflicts("json"),
    )
    .action(runAnalyze);
}

async function runAnalyze(files: string[], { json, explain, attach = [] }: Options): Promise<void> {
  if (attach.length > 0 && files.length > 1)
    throw new UserError("--attach goes with one post; give each file its own --attach.", 2);
  const [
    { analyze },
    { safeText },
    { readConfiguredKnowledge },
    { readPosts },
    { readAttachedFiles },
    { forTerminal },
  ] = await Promise.all([
    import("../../bot/analyze/index.ts"),
    import("../../bot/reply/index.ts"),
    import("../knowledge/read.ts"),
    import("../posts/index.ts"),
    import("../posts/file.ts"),
    import("../terminal.ts"),
  ]);
  const environment = readEnvironment();
  const knowledge = await readConfiguredKnowledge(environment);
  const posts = await readPosts(files);
  const attachments = await readAttachedFiles(attach, readsImages(environment));
  // A reply names these too, but there may be no reply.
  for (const file of attachments) {
    if (file.state === "unreadable")
      console.error(`${safeText(file.name, knowledge)}: not read: ${NOT_READ[file.reason]}`);
  }

  for (const [at, { name, text }] of posts.entries()) {
    const analysis = analyze(text, knowledge, { botName: "podmedic", attachments });
    const silence = analysis.review
      ? `No reply: it is unclear whether ${knowledge.subject.name} is failing, so a moderator would be asked.`
      : `No reply: the post shows no ${knowledge.subject.name} failure.`;
    if (!json && files.length > 1) console.log(`${at > 0 ? "\n" : ""}==> ${safeText(name, knowledge)} <==`);
    if (explain)
      console.log(`${(await import("../../bot/workbench/index.ts")).explainPost(text, knowledge, attachments)}\n`);
    console.log(json ? JSON.stringify(analysis) : analysis.reply ? forTerminal(analysis.reply) : silence);
  }
}
