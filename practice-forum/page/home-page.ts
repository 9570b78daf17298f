import type { Topic } from "../core/model.ts";
import { canSeeTopic, visiblePosts } from "../core/permissions.ts";
import { storeUpload } from "../core/uploads.ts";
import { samples, screenshotOnly } from "../samples/index.ts";
import { type Html, html } from "./html.ts";
import { badges, composer, layout } from "./layout.ts";
import { link, type Visit } from "./visit.ts";

const MAX_LISTED_TOPICS = 20;
const OFFERED = samples.toSpliced(-1, 0, screenshotOnly);

export function homePage(visit: Visit, sampleId: string | undefined): Html {
  const { site, user, say } = visit;
  const chosen = OFFERED.find((sample) => sample.id === sampleId);
  const image = chosen?.image && storeUpload(site, chosen.image.name, chosen.image.bytes);
  const topics = site.topics.filter((topic) => canSeeTopic(user, topic)).slice(-MAX_LISTED_TOPICS);
  const cards = OFFERED.map(
    ({ id, language, title }) =>
      html`<a class="card" lang="${language}" href="${link(visit, "/", { sample: id })}#composer"
        aria-current="${String(id === sampleId)}">${title}</a>`,
  );
  const form = composer(visit, {
    heading: say.newTopic,
    action: link(visit, "/page/topics"),
    submit: say.postTopic,
    raw: [chosen?.raw, image?.markdown].filter(Boolean).join("\n\n"),
    above: html`<label for="title">${say.title}</label>
      <input id="title" name="title" maxlength="255" required value="${chosen?.title}">`,
  });
  const content = html`<h1>${say.name}</h1>
<p class="quiet">${say.intro}</p>
<h2>${say.samples}</h2>
<section class="samples">${cards}</section>
${form}
<h2>${say.topics}</h2>
${topics.length === 0 && html`<p class="quiet">${say.noTopics}</p>`}
<ul class="topics">${topics.reverse().map((topic) => topicRow(visit, topic))}</ul>`;
  return layout(visit, "/", say.name, content);
}

export function topicBadges(visit: Visit, { closed, solutionPostId, posts }: Topic): Html[] {
  return badges(visit, { closed, solved: solutionPostId !== null, deleted: posts[0].deletedAt !== null });
}

function topicRow(visit: Visit, topic: Topic): Html {
  const replies = visiblePosts(visit.user, topic).filter((post) => post.type !== "small-action").length - 1;
  return html`<li>
  <span><a href="${link(visit, `/t/${topic.id}`)}">${topic.title}</a>${topicBadges(visit, topic)}</span>
  <span class="quiet">${visit.say.replies} ${replies}</span>
</li>`;
}
