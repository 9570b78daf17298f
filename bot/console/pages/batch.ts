import { BATCH_STATUSES, type Batch, type BatchResult, type Reanalyzer, wouldChange } from "../../store/index.ts";
import type { ConsoleOptions, View } from "../types.ts";
import { drawUnsent } from "../view/case-table.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { findPage } from "../view/pager.ts";
import { actionButton, badge, causeLink, logMessage, maskSecrets, table } from "../view/parts.ts";

const PAGING = { parameter: "page", size: 100 };

/** A re-analysis of many topics: first its preview, then its run. */
export async function batchPage(view: View, batch: Batch, { reanalyzer, settings }: ConsoleOptions): Promise<Html> {
  const { say } = view;
  const { id, cause, preview, total, results } = batch;
  const isFinished = results.length >= total;
  const listed = results.filter(({ status }) => status !== "unchanged");
  const { offset, pager } = findPage(view, PAGING, listed.length, say.batch.count);
  const shown = listed.slice(offset, offset + PAGING.size);
  const rows = await Promise.all(shown.map((result) => drawResult(view, batch, result, reanalyzer)));

  const run =
    preview &&
    results.some(wouldChange) &&
    html`<p class="hint">${settings.mode === "dry-run" ? say.batch.dryRunHint : say.batch.runHint}</p>
${actionButton(view, "/console/run", { preview: id }, say.batch.run, "primary")}`;
  const previewAgain =
    results.some(({ status }) => status === "outdated") &&
    actionButton(view, "/console/batches", { cause: cause ?? "" }, say.batch.previewAgain);
  return html`<h1>${preview ? say.batch.preview : say.batch.heading}</h1>
<section class="card">
  <p>${cause ? [say.batch.ofCause, causeLink(view, cause)] : say.batch.all}</p>
  ${!isFinished && html`<progress value="${results.length}" max="${total}"></progress>`}
  <p role="status">${isFinished ? summarize(view, batch) : say.batch.progress(results.length, total)}</p>
  ${isFinished && [run, previewAgain]}
</section>
${rows.length > 0 && html`<section class="card">${table(say.batch.columns, rows, "changes")}${listed.length > PAGING.size && pager}</section>`}`;
}

function summarize({ say }: View, { preview, total, results }: Batch): string {
  if (total === 0) return say.batch.noCases;
  const sentences = BATCH_STATUSES.flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    if (status === "changed") return say.batch[preview ? "previewed" : "ran"](count, total);
    if (status === "unchanged" || count === 0) return [];
    return say.batch.tallies[preview && status === "recorded" ? "wouldRecord" : status](count);
  });
  return sentences.join(say.space);
}

async function drawResult(view: View, batch: Batch, result: BatchResult, reanalyzer: Reanalyzer): Promise<Content[]> {
  const { say, forum } = view;
  const { topicId, status, detail, before, after, mismatch } = result;
  const { title, writes } = await reanalyzer.readTexts(batch, topicId);
  const causes = (ids: readonly string[]): Content =>
    ids.length > 0
      ? ids.map((id) => html`<div>${causeLink(view, id)}</div>`)
      : html`<div>${say.outcomes.noCause}</div>`;
  const isStale = batch.preview && status === "changed" && writes.length === 0;
  const topic = html`<a href="${forum.links.topic(topicId)}">${maskSecrets(view, title) || say.status.topic(topicId)}</a>
${mismatch && html`<p class="hint">${say.mismatches[mismatch]} ${writes.length === 0 && say.batch.seeTopic}</p>`}
${isStale && html`<p class="hint">${say.batch.stale}</p>`}
${drawUnsent(view, writes)}`;
  const mark = status !== "changed" && badge(say.batch.statuses, status);
  const outcome = status === "failed" ? logMessage(view, detail) : status !== "gone" && causes(after);
  return [topic, causes(before), [mark, outcome]];
}
