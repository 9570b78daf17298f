import type { Post, Topic } from "../core/model.ts";
import { canEdit, canReadText, canReply, visiblePosts } from "../core/permissions.ts";
import { cookPost } from "../markdown/cook.ts";
import { samples } from "../samples/index.ts";
import { offeredButtons } from "./forms.ts";
import { topicBadges } from "./home-page.ts";
import { type Html, html } from "./html.ts";
import { badges, composer, layout } from "./layout.ts";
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
${edited && canEdit(user, edited) ? editForm(visit, topic, edited) : replyForm(visit, topic, intent)}`;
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

function postView(visit: Visit, topic: Topic, post: Post): Html {
  const { site, user, say } = visit;
  if (post.type === "small-action") {
    return html`<p id="post-${post.number}" class="quiet event">${post.author} ${post.actionCode ? say[post.actionCode] : post.raw}</p>`;
  }
  const flags = {
    bot: post.author === site.botUsername,
    whisper: post.type === "whisper",
    edited: post.updatedAt > post.createdAt,
    deleted: post.deletedAt !== null,
    hidden: post.hidden,
    solution: topic.solutionPostId === post.id,
  };
  const classes = Object.entries(flags).flatMap(([name, isSet]) => (isSet ? [`is-${name}`] : []));
  const text = html`<section class="cooked">${{ markup: cookPost(post, site.basePath) }}</section>
  <details class="source"><summary>${say.source}</summary><pre>\n${post.raw}</pre></details>`;
  return html`<article id="post-${post.number}" class="card ${classes.join(" ")}">
  <header>
    <strong>${post.author}</strong>${badges(visit, flags)}
    ${post.replyTo !== null && html`<a href="#post-${post.replyTo}">${say.replyTo} #${post.replyTo}</a>`}
    <span class="quiet number">#${post.number}</span>
  </header>
  ${canReadText(user, post) && text}
  ${postActions(visit, topic, post)}
</article>`;
}

function postActions(visit: Visit, topic: Topic, post: Post): Html {
  const { site, user, say } = visit;
  const compose = (mode: "reply" | "edit"): Html =>
    html`<a href="${link(visit, `/t/${topic.id}`, { [mode]: String(post.number) })}#composer">${say[mode]}</a>`;
  const buttons = offeredButtons({ site, user, topic, post }).map(
    ({ name }) => html`<button name="button" value="${name}">${say[name]}</button>`,
  );
  return html`<form class="actions" method="post" action="${link(visit, `/page/topics/${topic.id}/press`)}">
    <input type="hidden" name="post" value="${post.number}">
    ${canReply(user, topic) && compose("reply")}${canEdit(user, post) && compose("edit")}${buttons}
  </form>`;
}
