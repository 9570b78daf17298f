import { z } from "zod";
import { analyze, readPost } from "../../analyze/index.ts";
import { type Candidate, type Reason, type Trace, trace } from "../../diagnose/index.ts";
import type { Attachment } from "../../files/index.ts";
import { describeForum, type ForumProfile } from "../../forum/index.ts";
import { inLanguage, type Knowledge, type Language } from "../../knowledge/index.ts";
import type { Line, Reading } from "../../read/index.ts";
import { safeText } from "../../reply/index.ts";
import { en } from "../phrases/en.ts";
import { zh } from "../phrases/zh.ts";
import type { View } from "../types.ts";
import { type Content, Html, html } from "../view/html.ts";
import { badge, card, causeLink, facts, formToken, notice, posterText, renderReply, table } from "../view/parts.ts";
import { markPost } from "./marked-post.ts";
import { describeTerms } from "./signals.ts";

const MOST_PODS = 30;

const readFileSchema = z.object({
  name: z.string(),
  state: z.literal("read"),
  text: z.string(),
  cut: z.boolean(),
  fromImage: z.boolean(),
});

/** A browser cannot send a file again by itself, so the text that was read from it travels in the form. */
export const keptFileSchema = z
  .string()
  .transform((json, context) => {
    try {
      return JSON.parse(json);
    } catch {
      context.addIssue("not JSON");
    }
  })
  .pipe(readFileSchema);

export function tryPage(view: View, post: string, attachments: readonly Attachment[], result: string): Html {
  const { say } = view;
  const drawFile = (file: Attachment): Html =>
    file.state === "read"
      ? html`<label class="kept"><input type="checkbox" name="kept" value="${JSON.stringify(file)}" checked> ${posterText(view, file.name)}</label>`
      : notice(view, "fair", say.try.notRead(posterText(view, file.name), say.try.unreadable[file.reason]));
  // A browser drops the newline that follows the opening tag, and would otherwise drop the post's own.
  return html`<h1>${say.try.heading}</h1>
<form id="try" method="post" action="/console/try" enctype="multipart/form-data">
  ${formToken(view)}
  <textarea name="post" rows="${result ? 4 : 16}" aria-label="${say.try.post}" placeholder="${say.try.placeholder}"
    spellcheck="false">\n${post}</textarea>
  <label class="files">${say.try.attach}<input type="file" name="files" multiple></label>
  ${attachments.map(drawFile)}
  <p class="row"><button class="primary">${say.try.analyse}</button><span class="hint">${say.try.hint}</span></p>
</form>
${new Html(result)}`;
}

/** Plain data, so that a large post can be analysed on another thread. */
export type TryInput = {
  post: string;
  attachments: readonly Attachment[];
  botName: string;
  language: Language;
  forum: Pick<ForumProfile, "name" | "url">;
};

/** The markup below the form. Empty when there is nothing to analyse. */
export function drawTryResult({ post, attachments, botName, language, forum }: TryInput, knowledge: Knowledge): string {
  if (post.trim() === "" && attachments.length === 0) return "";
  const page = { formToken: null, url: "/console/try", problems: [], outage: null, now: 0 };
  const view = { ...page, language, say: { en, zh }[language], knowledge, forum: describeForum(forum) };
  return drawResult(view, post, attachments, botName).markup;
}

function drawResult(view: View, post: string, attachments: readonly Attachment[], botName: string): Html {
  const { say, knowledge } = view;
  const readings = readPost(post, knowledge, attachments);
  const traced = trace(readings, knowledge);
  const { diagnosis, candidates } = traced;
  const { reply } = analyze(post, knowledge, { botName, attachments });
  const isUnsure = diagnosis.failure.state === "unsure";
  const silence = isUnsure
    ? say.try.unsure
    : (traced.onTopic ? say.try.noFailure : say.try.offTopic)(knowledge.subject.name);
  const verdict = badge(say.verdicts, isUnsure ? "unsure" : diagnosis.verdict);

  const hide = (text: string): string => safeText(text, knowledge, diagnosis.secrets);
  const files = attachments.filter((file) => file.state === "read");
  const texts = [post, ...files.map(({ text }) => text)].map((text, at) => {
    const marks = findDecidingLines(
      traced,
      (line) =>
        Math.max(
          0,
          readings.findIndex(({ blockOf }) => blockOf.has(line)),
        ) === at,
    );
    const file = files[at - 1];
    const heading = file ? (file.fromImage ? say.try.fromImage : say.try.fromFile)(hide(file.name)) : say.try.lines;
    return (file || marks.size > 0) && card(file ? `file-${at}` : "lines", heading, markPost(view, text, marks, hide));
  });
  return html`<div class="columns">
<div>${card("reply", [say.try.reply, " ", verdict], reply ? renderReply(view, reply) : html`<p>${silence}</p>`)}</div>
<div>
  ${texts}
  ${candidates.length > 0 && card("candidates", say.try.candidates, html`<ol>${candidates.map((one) => drawCandidate(view, one))}</ol>`)}
  ${card("read", say.try.read, drawReadings(view, readings, traced))}
</div>
</div>`;
}

/** The names of the signals that rest on each line of one text. */
function findDecidingLines(
  { diagnosis: { faults, state } }: Trace,
  isOwn: (line: Line) => boolean,
): Map<number, Set<string>> {
  const marks = new Map<number, Set<string>>();
  const proofs = faults.length > 0 ? faults.map(({ proof }) => proof) : state ? [state.proof] : [];
  for (const { name, hits } of proofs.flatMap((proof) => proof.signals)) {
    for (const { line } of hits.filter(({ line }) => isOwn(line)))
      marks.set(line.number, (marks.get(line.number) ?? new Set<string>()).add(name));
  }
  return marks;
}

function drawCandidate(view: View, { id, confidence, reason, short }: Candidate): Html {
  const { say, knowledge } = view;
  const fold = (summary: string, body: Content): Html => html`<details><summary>${summary}</summary>${body}</details>`;
  const cause = knowledge.causes.get(id);
  const vetoes = reason.kind === "ruled-out" && reason.by.signals.map(({ name }) => ({ signal: name, negated: false }));
  const needs = short && (short.unmet.length > 0 ? describeTerms(view, cause, short.unmet) : say.try.ownOutput);
  return html`<li>${causeLink(view, id)} ${confidence && badge(say.confidences, confidence)}
<div class="hint"><code>${id}</code> ${describeReason(view, reason)}</div>
${vetoes ? fold(say.try.ruledOutBy, describeTerms(view, cause, vetoes)) : short && fold(say.try.wouldNeed(say.confidences[short.of]), needs)}</li>`;
}

function describeReason(view: View, reason: Reason): Content {
  const { reasons } = view.say;
  if (reason.kind === "explained") return [reasons.explained, causeLink(view, reason.by)];
  if (reason.kind === "outranked") return [reasons.outranked[reason.on], causeLink(view, reason.by)];
  return reasons[reason.kind];
}

function drawReadings({ say, knowledge, language }: View, readings: readonly Reading[], { diagnosis }: Trace): Html {
  const listed = (items: readonly string[]): string => items.join(say.comma) || say.none;
  const versions = Object.entries(diagnosis.versions).map(
    ([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`,
  );
  const evidence = diagnosis.provided.map((id) =>
    inLanguage(knowledge.evidence.get(id)?.title ?? { en: id }, language),
  );
  const pods = readings.flatMap(({ tables }) => tables).flatMap(({ kind, rows }) => (kind === "pods" ? rows : []));
  const cells = pods.slice(0, MOST_PODS).map((pod) => [pod.name, pod.ready, pod.status, pod.restarts]);
  return html`${facts([
    [say.try.versions, listed(versions)],
    [say.try.distribution, diagnosis.distribution ?? say.none],
    [say.try.evidence, listed(evidence)],
  ])}
${pods.length > 0 && table(say.try.podColumns, cells, "pods")}
${pods.length > MOST_PODS && html`<p class="hint">${say.more(pods.length - MOST_PODS)}</p>`}`;
}
