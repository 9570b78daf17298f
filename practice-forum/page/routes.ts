import type { FastifyInstance, FastifyReply } from "fastify";
import { ZodError, z } from "zod";
import type { Post } from "../core/model.ts";
import type { Site } from "../core/site.ts";
import { storeUpload } from "../core/uploads.ts";
import { forms } from "./forms.ts";
import { homePage } from "./home-page.ts";
import { type Html, html } from "./html.ts";
import { layout } from "./layout.ts";
import { script } from "./script.ts";
import { style } from "./style.ts";
import { thread, topicPage } from "./topic-page.ts";
import { idParams, link, Refusal, readVisit, requestedTopic } from "./visit.ts";

const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;
const DOUBLE_CLICK_MS = 3000;
// Also stops an image in a post from loading off another site.
const CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";

const postNumber = z.coerce.number().optional().catch(undefined);
const intentQuery = z.object({ reply: postNumber, edit: postNumber, sample: z.string().optional().catch(undefined) });
const topicParams = z.object({ slug: z.string().optional(), id: z.string(), post: z.string().optional() });
const uploadRequest = z.object({ query: z.object({ filename: z.string().min(1) }), body: z.instanceof(Buffer) });

export function addPageRoutes(app: FastifyInstance, site: Site): void {
  addGuards(app, site);
  app.get("/page/style.css", (_, reply) => reply.type("text/css").send(style));
  app.get("/page/script.js", (_, reply) => reply.type("text/javascript").send(script));

  app.get("/", (request, reply) =>
    sendHtml(reply, homePage(readVisit(site, request), intentQuery.parse(request.query).sample)),
  );
  // As on Discourse, a slug is never a number, so `/t/7/2` is the second post of topic 7.
  for (const path of ["/t/:id", "/t/:slug/:id", "/t/:slug/:id/:post"]) {
    app.get(path, (request, reply) => {
      const visit = readVisit(site, request);
      const { slug = "", id, post } = topicParams.parse(request.params);
      const [topicId, number] = /^\d+$/.test(slug) ? [slug, id] : [id, post];
      if (number) return reply.redirect(`${link(visit, `/t/${Number(topicId)}`)}#post-${Number(number)}`);
      return sendHtml(reply, topicPage(visit, requestedTopic(visit, request), intentQuery.parse(request.query)));
    });
  }
  app.get("/p/:id", (request, reply) => {
    const visit = readVisit(site, request);
    const post = site.posts[idParams.parse(request.params).id - 1];
    if (!post) throw new Refusal(404, "notFound");
    return reply.redirect(`${link(visit, `/t/${post.topicId}`)}#post-${post.number}`);
  });
  app.get("/page/topics/:id", (request, reply) => {
    const visit = readVisit(site, request);
    return sendHtml(reply, thread(visit, requestedTopic(visit, request)));
  });

  // A double click sends the same form twice. The second leads to the post that the first made.
  let last: { form: string; at: number; post: Post } | undefined;
  for (const [path, submit] of Object.entries(forms)) {
    app.post(path, (request, reply) => {
      const visit = readVisit(site, request);
      const form = JSON.stringify([request.url, request.body]);
      if (last?.form !== form || Date.now() - last.at > DOUBLE_CLICK_MS)
        last = { form, at: Date.now(), post: submit(visit, request) };
      return reply.redirect(`${link(visit, `/t/${last.post.topicId}`)}#post-${last.post.number}`, 303);
    });
  }
  app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_, body, done) => done(null, body));
  app.post("/page/uploads", { bodyLimit: MAX_UPLOAD_BYTES }, async (request) => {
    const { query, body } = uploadRequest.parse(request);
    return storeUpload(site, query.filename, body).markdown;
  });
}

function addGuards(app: FastifyInstance, site: Site): void {
  // There is no log-in, so this is all that stops a page of another site from posting here.
  app.addHook("onRequest", async ({ method, headers }) => {
    const isForeign = (headers["sec-fetch-site"] ?? "same-origin") !== "same-origin";
    if (method === "POST" && isForeign) throw new Refusal(403, "notAllowed");
  });
  app.setErrorHandler((error, request, reply) => {
    const refusal = error instanceof ZodError ? new Refusal(422, "invalid") : error;
    if (!(refusal instanceof Refusal)) throw error;
    const visit = readVisit(site, request);
    const content = html`<p class="card" role="alert">${visit.say[refusal.phrase]}</p>
      <p><a href="${link(visit, "/")}">← ${visit.say.allTopics}</a></p>`;
    return sendHtml(reply.code(refusal.status), layout(visit, "/", visit.say.name, content));
  });
}

function sendHtml(reply: FastifyReply, { markup }: Html): FastifyReply {
  return reply.type("text/html; charset=utf-8").header("content-security-policy", CONTENT_POLICY).send(markup);
}
