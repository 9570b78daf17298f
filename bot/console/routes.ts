import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { actionNotice } from "./actions.ts";
import { batchPage } from "./pages/batch.ts";
import { casesPage } from "./pages/cases.ts";
import { causePage } from "./pages/cause.ts";
import { inboxPage } from "./pages/inbox.ts";
import { knowledgePage } from "./pages/knowledge.ts";
import { outcomesPage } from "./pages/outcomes.ts";
import { statusPage } from "./pages/status.ts";
import { addTryPage } from "./pages/try.ts";
import { Refusal } from "./refusal.ts";
import type { ConsoleOptions, View } from "./types.ts";
import { type Html, html } from "./view/html.ts";
import type { PageName, Render } from "./view/layout.ts";

const paramsSchema = z.object({ id: z.string().default("") });

/** The pages of a signed-in visitor. */
export async function addPages(app: FastifyInstance, options: ConsoleOptions, render: Render): Promise<void> {
  const { store, reanalyzer } = options;

  /** A button leads back to its page, which then starts with a notice of what the button did. */
  function addPage(path: string, name: PageName, draw: (view: View, id: string) => Promise<Html>): void {
    app.get(path, ({ query, params }, reply) =>
      render(reply, name, async (view) => {
        const notice = await actionNotice(view, query, options);
        return html`${notice && html`<div class="result">${notice}</div>`}${await draw(view, paramsSchema.parse(params).id)}`;
      }),
    );
  }

  app.get("/", (_request, reply) => reply.redirect("/console/inbox", 303));
  addPage("/inbox", "inbox", (view) => inboxPage(view, options));
  addPage("/cases", "cases", (view) => casesPage(view, store));
  addPage("/outcomes", "outcomes", (view) => outcomesPage(view, store));
  addPage("/knowledge", "knowledge", (view) => knowledgePage(view, store));
  addPage("/knowledge/:id", "knowledge", (view, id) => causePage(view, store, id));
  addPage("/status", "status", (view) => statusPage(view, options));
  app.get("/batches/:id", async ({ params }, reply) => {
    const batch = await reanalyzer.read(paramsSchema.parse(params).id);
    if (!batch) throw new Refusal(404, "noBatch");
    if (batch.results.length < batch.total) reply.header("refresh", "2");
    return render(reply, "knowledge", (view) => batchPage(view, batch, options));
  });
  await app.register((scope) => addTryPage(scope, options, render));
}
