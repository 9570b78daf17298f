import type { Batch, BatchResult } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, causeLink, fold, logMessage, maskSecrets, renderReply, table } from "../view/parts.ts";

const MAX_ROWS = 200;

/** A re-analysis of many topics: first its preview, then its run. */
export function batchPage(view: View, { cause, preview, total, results }: Batch): Html {
  const { say } = view;
  const isFinished = results.length >= total;
  const shown = results.filter(({ status }) => status !== "unchanged");
  const failed = shown.filter(({ status }) => status === "failed").length;
  const changed = shown.length - failed;
  const summary = total === 0 ? say.batch.noCases : say.batch[preview ? "previewed" : "ran"](changed, total);
  const run = actionButton(view, "/console/batches", { cause: cause ?? "", preview: "no" }, say.batch.run, "primary");
  const rows = shown.slice(0, MAX_ROWS).map((result) => drawResult(view, result, preview));
  return html`<h1>${preview ? say.batch.preview : say.batch.heading}</h1>
<section class="card">
  <p>${cause ? [say.batch.ofCause, causeLink(view, cause)] : say.batch.all}</p>
  ${!isFinished && html`<progress value="${results.length}" max="${total}"></progress>`}
  <p role="status">${isFinished ? summary : say.batch.progress(results.length, total)} ${failed > 0 && say.batch.failed(failed)}</p>
  ${preview && isFinished && changed > 0 && run}
</section>
${rows.length > 0 && html`<section class="card">${table(say.batch.columns, rows, "changes")}</section>`}
${shown.length > MAX_ROWS && html`<p class="hint">${say.more(shown.length - MAX_ROWS)}</p>`}`;
}

function drawResult(view: View, result: BatchResult, preview: boolean): Content[] {
  const { say, forum } = view;
  const { topicId, title, status, detail, before, after, replies } = result;
  const causes = (ids: readonly string[]): Content =>
    ids.length > 0 ? ids.map((id) => html`<div>${causeLink(view, id)}</div>`) : say.outcomes.noCause;
  const topic = html`<a href="${forum.links.topic(topicId)}">${maskSecrets(view, title) || say.status.topic(topicId)}</a>
${preview && replies.map((reply) => fold(say.batch.wouldSay, renderReply(view, reply)))}`;
  const afterCell = status === "failed" ? [badge(say.deliveries, "failed"), logMessage(view, detail)] : causes(after);
  return [topic, causes(before), afterCell];
}
