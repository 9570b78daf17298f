import type { Post, Topic } from "../core/model.ts";
import { canEdit, canReply, visiblePosts } from "../core/permissions.ts";
import { samples } from "../samples/index.ts";
import { composer } from "./composer.ts";
import { topicBadges } from "./home-page.ts";
import { type Html, html } from "./html.ts";
import { layout } from "./layout.ts";
import { postView } from "./post-view.ts";
import { findPost, link, type Visit } from "./visit.ts";

/** What the composer opens with. `reply` and `edit` are post numbers. */
export interface Intent {
  reply?: number | undefined;
  edit?: number | undefined;
  sample?: string | undefined;
}

export function topicPage(visit: Visit, topic: Topic, intent: Intent): Html {
  const { say, user } = visit;
  const edited = findPost(visit, topic, intent.edit);
  const content = html`<p><a href="${link(visit, "/")}">← ${say.allTopics}</a></p>
<section id="thread" data-live="${link(visit, `/page/topics/${topic.id}`)}" aria-live="polite">${thread(visit, topic)}</section>
<p class="quiet event">${say.live}</p>
<p id="offline" class="warning" role="alert" hidden>${say.offline}</p>
${edited && canEdit(user, topic, edited) ? editForm(visit, topic, edited) : replyForm(visit, topic, intent)}`;
  return layout(visit, `/t/${topic.id}`, topic.title, content);
}

/** The part of the page that the browser keeps up to date. Each element in it has an id. */
export function thread(visit: Visit, topic: Topic): Html {
  const posts = visiblePosts(visit.user, topic).map((post) => postView(visit, topic, post));
  return html`<h1 id="heading">${topic.title}${topicBadges(visit, topic)}</h1>${posts}`;
}

function replyForm(visit: Visit, topic: Topic, intent: Intent): Html {
  const { say, user } = visit;
  if (!canReply(user, topic)) return html`<p class="card quiet">${say.noReplies}</p>`;
  const parent = findPost(visit, topic, intent.reply);
  const sample = samples.find(({ title, followUp }) => followUp && title === topic.title);
  const sampleLink = sample && link(visit, `/t/${topic.id}`, { sample: sample.id });
  return composer(visit, {
    heading: parent ? `${say.replyTo} #${parent.number}` : say.reply,
    action: link(visit, `/page/topics/${topic.id}/reply`),
    submit: say.postReply,
    above: html`<p class="quiet"><code>@${visit.site.botUsername} …</code> ${user.staff ? say.staffCommands : say.authorCommands}</p>`,
    raw: (sample?.id === intent.sample && sample?.followUp) || "",
    beside: html`${user.staff && html`<label><input type="checkbox" name="whisper"> ${say.whisperOption}</label>`}
    ${sampleLink && html`<a href="${sampleLink}#composer">${say.sampleReply}</a>`}
    ${parent && aboutPost(visit, parent)}`,
  });
}

function editForm(visit: Visit, topic: Topic, post: Post): Html {
  return composer(visit, {
    heading: `${visit.say.edit} #${post.number}`,
    action: link(visit, `/page/topics/${topic.id}/edit`),
    submit: visit.say.save,
    raw: post.raw,
    beside: aboutPost(visit, post),
  });
}

function aboutPost(visit: Visit, { topicId, number }: Post): Html {
  return html`<input type="hidden" name="post" value="${number}">
    <a href="${link(visit, `/t/${topicId}`)}#post-${number}">${visit.say.cancel}</a>`;
}
