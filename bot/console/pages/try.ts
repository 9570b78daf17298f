import multipart from "@fastify/multipart";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { type Attachment, LIMITS, readFile } from "../../files/index.ts";
import { parseForm, Refusal } from "../refusal.ts";
import type { ConsoleOptions, View } from "../types.ts";
import { Html, html } from "../view/html.ts";
import type { Render } from "../view/layout.ts";
import { formToken, maskSecrets, notice, parseUrl } from "../view/parts.ts";

const MAX_POST_CHARACTERS = 1_000_000;
/** URL-encoded, a Chinese character takes nine bytes. */
const MAX_BODY_BYTES = 10 * MAX_POST_CHARACTERS;

/** A browser cannot send a file again by itself, so the text that was read from it travels in the form. */
const keptFileSchema = z
  .string()
  .transform((json, context) => {
    try {
      return JSON.parse(json);
    } catch {
      context.addIssue("not JSON");
    }
  })
  .pipe(
    z.object({
      name: z.string(),
      state: z.literal("read"),
      text: z.string(),
      cut: z.boolean(),
      fromImage: z.boolean(),
    }),
  );

/** A form sends a repeated field as a list, a single one bare, and an absent one not at all. */
const listOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.preprocess((value) => [value ?? []].flat(), z.array(item));
const formSchema = z.object({
  post: z.string(),
  kept: listOf(keptFileSchema).default([]),
  files: listOf(z.union([z.literal(""), z.object({ name: z.string(), bytes: z.instanceof(Buffer) })])).default([]),
});

export async function addTryPage(app: FastifyInstance, options: ConsoleOptions, render: Render): Promise<void> {
  const { botName, profile } = options.settings;
  const forum = { name: profile.name, url: profile.url };
  await app.register(multipart, {
    attachFieldsToBody: "keyValues",
    // A file over the limit is cut just past it, so that it is refused by name and the post is still analysed.
    limits: { fileSize: LIMITS.bytes + 1, files: LIMITS.filesPerPost, fieldSize: MAX_BODY_BYTES, fields: 20 },
    throwFileSizeLimit: false,
    async onFile(part) {
      const bytes = await part.toBuffer();
      Object.assign(part, { value: part.filename ? { name: part.filename, bytes } : "" });
    },
  });
  // With `no-store`, the Back button would lose the pasted text. So would `vary: cookie`, once the language has changed.
  app.addHook("preHandler", async (_request, reply) => {
    reply.header("cache-control", "private, no-cache");
  });

  app.get("/try", (_request, reply) => render(reply, "try", (view) => tryPage(view, "", [], "")));
  app.post("/try", { bodyLimit: MAX_BODY_BYTES }, async (request, reply) => {
    const { post, kept, files } = parseForm(formSchema, request.body);
    const uploads = files.filter((file) => file !== "");
    if (post.length > MAX_POST_CHARACTERS || kept.length + uploads.length > LIMITS.filesPerPost)
      throw new Refusal(413, "tooLarge");
    const reading = { images: options.readsImages, maxLength: LIMITS.characters / LIMITS.filesPerPost };
    const read = await Promise.all(uploads.map(({ name, bytes }) => readFile(name, bytes, reading)));
    const attachments = [...kept, ...read];
    return render(reply, "try", async (view) => {
      // The language switch sends the form too, and that may well be empty.
      const isEmpty = post.trim() === "" && attachments.length === 0;
      if (isEmpty && parseUrl(request.url).searchParams.has("lang")) return tryPage(view, "", [], "");
      if (isEmpty) return html`${notice(view, "fair", view.say.try.empty)}${tryPage(view, "", [], "")}`;
      const input = { post, attachments, botName, language: view.language, forum };
      return tryPage(view, post, attachments, await options.drawTryResult(input, view.knowledge));
    });
  });
}

function tryPage(view: View, post: string, attachments: readonly Attachment[], result: string): Html {
  const { say } = view;
  // A browser drops the first newline in a textarea, so one is added to keep the post's own.
  return html`<h1>${say.try.heading}</h1>
<form id="try" method="post" action="/console/try" enctype="multipart/form-data">
  ${formToken(view)}
  <textarea name="post" rows="${result ? 4 : 16}" aria-label="${say.try.post}" placeholder="${say.try.placeholder}"
    spellcheck="false">\n${post}</textarea>
  <label class="files">${say.try.attach}<input type="file" name="files" multiple></label>
  ${attachments.map((file) => drawFile(view, file))}
  <p class="row"><button class="primary">${say.try.analyze}</button><span class="hint">${say.try.hint}</span></p>
</form>
${new Html(result)}`;
}

function drawFile(view: View, file: Attachment): Html {
  const { notRead, unreadable } = view.say.try;
  const name = maskSecrets(view, file.name);
  if (file.state !== "read") return notice(view, "fair", notRead(name, unreadable[file.reason]));
  return html`<label class="kept"><input type="checkbox" name="kept" value="${JSON.stringify(file)}" checked> ${name}</label>`;
}
