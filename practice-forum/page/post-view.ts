import type { Post, Topic } from "../core/model.ts";
import { canEdit, canReadText, canReply } from "../core/permissions.ts";
import { cookPost } from "../markdown/cook.ts";
import { offeredButtons } from "./buttons.ts";
import { type Html, html } from "./html.ts";
import { badges } from "./layout.ts";
import { link, type Visit } from "./visit.ts";

export function postView(visit: Visit, topic: Topic, post: Post): Html {
  const { site, user, say } = visit;
  if (post.actionCode) {
    return html`<p id="post-${post.number}" class="quiet event">${post.author} ${say[post.actionCode]}</p>`;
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
    ${canReply(user, topic) && compose("reply")}${canEdit(user, topic, post) && compose("edit")}${buttons}
  </form>`;
}
