import { analyze, askAboutPost } from "../../../bot/analyze/index.ts";
import type { UnreadableReason } from "../../../bot/files/index.ts";
import { safeText } from "../../../bot/reply/index.ts";
import { UserError } from "../../errors.ts";
import { readConfiguredKnowledge } from "../../knowledge/read.ts";
import { openModelForShell } from "../../model.ts";
import { readAttachedFiles } from "../../posts/file.ts";
import { readPosts } from "../../posts/index.ts";
import { readEnvironment } from "../../settings/environment.ts";
import { offlineSchema, parseSettings } from "../../settings/index.ts";
import { forTerminal } from "../../terminal.ts";

const NOT_READ: Record<UnreadableReason, string> = {
  unavailable: "it could not be fetched",
  "too-many": "a post may have 8 files",
  "too-large": "it is over 10 MB, 50 MB unpacked, or 16 megapixels",
  "too-slow": "it took over 30 seconds",
  "not-text": "it is not text, a .gz, or a PNG, JPEG or WebP image",
  damaged: "it is damaged or incomplete",
  empty: "it is empty",
  "no-text": "no text was found in the image",
  "images-off": "PODMEDIC_OCR is off",
};

type Options = { json?: boolean; explain?: boolean; attach?: string[] };

export async function runAnalyze(files: string[], { json, explain, attach = [] }: Options): Promise<void> {
  if (attach.length > 0 && files.length > 1)
    throw new UserError("--attach goes with one post; give each file its own --attach.", 2);
  const environment = readEnvironment();
  const knowledge = readConfiguredKnowledge(environment);
  const posts = await readPosts(files);
  const settings = parseSettings(offlineSchema, environment);
  const model = openModelForShell(settings);
  const attachments = await readAttachedFiles(attach, settings.PODMEDIC_OCR);
  // A reply names these too, but there may be no reply.
  for (const file of attachments) {
    if (file.state === "unreadable")
      console.error(`${safeText(file.name, knowledge)}: not read: ${NOT_READ[file.reason]}`);
  }

  // The workbench brings the whole conversation with it, which would add a tenth to every run.
  const workbench = explain ? await import("../../../bot/workbench/index.ts") : null;

  for (const [at, { name, text, isPrivate }] of posts.entries()) {
    const modelReading = model && !isPrivate ? await askAboutPost(text, knowledge, attachments, model) : null;
    const analysis = analyze(text, knowledge, { botName: "podmedic", attachments, modelReading });
    const silence = analysis.review
      ? `No reply: it is unclear whether ${knowledge.subject.name} is failing, so a moderator would be asked.`
      : `No reply: the post shows no ${knowledge.subject.name} failure.`;
    if (!json && files.length > 1) console.log(`${at > 0 ? "\n" : ""}==> ${safeText(name, knowledge)} <==`);
    if (workbench) console.log(`${workbench.explainPost(text, knowledge, attachments, modelReading)}\n`);
    console.log(json ? JSON.stringify(analysis) : analysis.reply ? forTerminal(analysis.reply) : silence);
  }
}
