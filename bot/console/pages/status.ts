import { writeMention } from "../../forum/index.ts";
import { describeProblem, isError } from "../../knowledge/load/index.ts";
import type { ConsoleOptions, View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, facts, logMessage, table, timeAgo } from "../view/parts.ts";

type Queue = ConsoleOptions["queue"];

/** What the processes share in Redis. */
export type Activity = {
  lastWebhook: number | null;
  lastSweep: number | null;
  jobs: Record<string, number>;
  failed: Awaited<ReturnType<Queue["listFailed"]>>;
};

const MOST_FAILED = 50;
const MOST_PROBLEMS = 50;

/** `activity` is null while Redis is away. */
export function statusPage(
  view: View,
  { settings, takesWebhooks, readsImages }: ConsoleOptions,
  activity: Activity | null,
): Html {
  const { say, knowledge, forum } = view;
  const when = (at: number | null): Content => (at === null ? say.status.never : timeAgo(view, at));
  const shared: [string, Content][] = activity
    ? [
        [
          say.status.webhook,
          takesWebhooks
            ? when(activity.lastWebhook)
            : forum.can.sendWebhooks
              ? say.status.webhookOff
              : say.status.noWebhooks(forum.name),
        ],
        [say.status.sweep, when(activity.lastSweep)],
        [say.status.queue, say.status.jobs(activity.jobs)],
      ]
    : [];
  return html`<h1>${say.pages.status}</h1>
${drawProblems(view)}
<section class="card">${facts([
    [
      say.status.mode,
      [badge(say.modeNames, settings.mode, settings.mode === "reply" ? "good" : "fair"), " ", say.modes[settings.mode]],
    ],
    [say.status.forum, html`<a href="${forum.url}/">${forum.url}</a> · ${writeMention(settings.botName)}`],
    [say.status.categories, settings.categories?.join(say.comma) ?? say.cases.all],
    [say.status.revision, html`<code>${knowledge.revision}</code> · ${say.status.causes(knowledge.causes.size)}`],
    [say.status.images, readsImages ? say.status.imagesOn : say.status.imagesOff],
    ...shared,
  ])}</section>
${activity && drawFailed(view, activity.failed)}`;
}

function drawProblems({ say, problems }: View): Content {
  if (problems.length === 0) return null;
  const isRefused = problems.some(isError);
  const shown = isRefused ? problems.filter(isError) : problems;
  return html`<section class="notice ${isRefused ? "bad" : "fair"}" id="problems">
  <p>${isRefused ? say.status.refused : say.status.warnings}</p>
  ${shown.slice(0, MOST_PROBLEMS).map((problem) => html`<pre>${describeProblem(problem)}</pre>`)}
  ${shown.length > MOST_PROBLEMS && html`<p>${say.more(shown.length - MOST_PROBLEMS)}</p>`}
</section>`;
}

function describeFailure({ say }: View, reason: string): string {
  const status = /answered (\d{3})/.exec(reason)?.[1];
  return status ? say.status.forumAnswered(status) : say.status.jobFailed;
}

function drawFailed(view: View, failed: Activity["failed"]): Html {
  const { say, forum } = view;
  const rows = failed
    .slice(0, MOST_FAILED)
    .map(({ topicId, reason, at }) => [
      html`<a href="${forum.links.topic(topicId)}">${say.status.topic(topicId)}</a><div class="hint">${timeAgo(view, at)}</div>`,
      [describeFailure(view, reason), logMessage(view, reason)],
      actionButton(view, "/console/retry", { topic: topicId }, say.status.retry),
    ]);
  return html`<section class="card" id="failed">
  <h2>${say.status.failed} <span class="badge ${rows.length > 0 ? "bad" : "plain"}">${failed.length}</span></h2>
  ${rows.length > 0 ? table(say.status.columns, rows, "jobs") : html`<p class="hint">${say.status.noneFailed}</p>`}
  ${failed.length > MOST_FAILED && html`<p class="hint">${say.more(failed.length - MOST_FAILED)}</p>`}
  ${rows.length > 1 && actionButton(view, "/console/retry", { topic: "all" }, say.status.retryAll)}
</section>`;
}
