import { writeMention } from "../../forum/index.ts";
import { describeProblem, isFatal } from "../../knowledge/load/index.ts";
import type { ConsoleOptions, FailedJob, View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, card, countBadge, facts, logMessage, table, timeAgo } from "../view/parts.ts";

const MAX_FAILED_JOBS = 50;
const MAX_PROBLEMS = 50;

export async function statusPage(view: View, options: ConsoleOptions): Promise<Html> {
  const { say, knowledge, forum } = view;
  const { settings, readsImages, queue } = options;
  const { mode, botName, categories } = settings;
  // This page must open while Redis is away, so what cannot be read is left out.
  const [activity, failed] = await Promise.all([
    describeActivity(view, options).catch(() => []),
    queue.listFailed(knowledge).catch(() => null),
  ]);
  return html`<h1>${say.pages.status}</h1>
${drawProblems(view)}
<section class="card">${facts([
    [say.status.mode, [badge(say.modeNames, mode, mode === "reply" ? "good" : "fair"), " ", say.modes[mode]]],
    [say.status.forum, html`<a href="${forum.url}/">${forum.url}</a> · ${writeMention(botName)}`],
    [say.status.categories, categories?.join(say.comma) ?? say.cases.all],
    [say.status.revision, html`<code>${knowledge.revision}</code> · ${say.status.causes(knowledge.causes.size)}`],
    [say.status.images, readsImages ? say.status.imagesOn : say.status.imagesOff],
    ...activity,
  ])}</section>
${failed && drawFailed(view, failed)}`;
}

async function describeActivity(view: View, options: ConsoleOptions): Promise<[string, Content][]> {
  const { say, forum } = view;
  const { store, queue, takesWebhooks, readLastWebhook } = options;
  const [lastWebhook, sweep, jobs] = await Promise.all([readLastWebhook(), store.readSweep(), queue.count()]);
  const when = (at: number | null): Content => (at === null ? say.status.never : timeAgo(view, at));
  const whyNoWebhooks = forum.can.sendWebhooks ? say.status.webhookOff : say.status.noWebhooks(forum.name);
  return [
    [say.status.webhook, takesWebhooks ? when(lastWebhook) : whyNoWebhooks],
    [say.status.sweep, when(sweep?.at ?? null)],
    [say.status.queue, say.status.jobs(jobs)],
  ];
}

function drawProblems({ say, problems }: View): Content {
  if (problems.length === 0) return null;
  const isRefused = problems.some(isFatal);
  const shown = isRefused ? problems.filter(isFatal) : problems;
  return html`<section class="notice ${isRefused ? "bad" : "fair"}" id="problems">
  <p>${isRefused ? say.status.refused : say.status.warnings}</p>
  ${shown.slice(0, MAX_PROBLEMS).map((problem) => html`<pre>${describeProblem(problem)}</pre>`)}
  ${shown.length > MAX_PROBLEMS && html`<p>${say.more(shown.length - MAX_PROBLEMS)}</p>`}
</section>`;
}

export function describeFailure(view: View, reason: string): Content {
  const { forumAnswered, jobFailed } = view.say.status;
  const status = /answered (\d{3})/.exec(reason)?.[1];
  return [status ? forumAnswered(status) : jobFailed, logMessage(view, reason)];
}

export function drawFailed(view: View, failed: readonly FailedJob[]): Html {
  const { say, forum, url } = view;
  const rows = failed
    .slice(0, MAX_FAILED_JOBS)
    .map(({ topicId, reason, at }) => [
      html`<a href="${forum.links.topic(topicId)}">${say.status.topic(topicId)}</a><div class="hint">${timeAgo(view, at)}</div>`,
      describeFailure(view, reason),
      actionButton(view, "/console/retry", { topic: topicId, back: url }, say.status.retry),
    ]);
  const body = [
    rows.length > 0 ? table(say.status.columns, rows, "jobs") : html`<p class="hint">${say.status.noneFailed}</p>`,
    failed.length > MAX_FAILED_JOBS && html`<p class="hint">${say.more(failed.length - MAX_FAILED_JOBS)}</p>`,
    rows.length > 1 && actionButton(view, "/console/retry", { topic: "all", back: url }, say.status.retryAll),
  ];
  return card("failed", [say.status.failed, countBadge(failed.length, rows.length > 0 ? "bad" : "plain")], body);
}
