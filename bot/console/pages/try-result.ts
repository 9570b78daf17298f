import { analyze, readPost } from "../../analyze/index.ts";
import { type Candidate, type Reason, type Trace, trace } from "../../diagnose/index.ts";
import type { Attachment } from "../../files/index.ts";
import { describeForum } from "../../forum/index.ts";
import { inLanguage, type Knowledge } from "../../knowledge/index.ts";
import type { Line, Reading } from "../../read/index.ts";
import { safeText } from "../../reply/index.ts";
import { en } from "../phrases/en.ts";
import { zh } from "../phrases/zh.ts";
import type { TryInput, View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { badge, card, causeLink, facts, fold, renderReply, table } from "../view/parts.ts";
import { markPost } from "./marked-post.ts";
import { describeTerms } from "./signals.ts";

const MAX_PODS = 30;

/** The markup below the form. */
export function drawTryResult({ post, attachments, botName, language, forum }: TryInput, knowledge: Knowledge): string {
  const page = { formToken: null, url: "", query: new URLSearchParams(), problems: [], outage: null, now: 0 };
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

  const mask = (text: string): string => safeText(text, knowledge, diagnosis.secrets);
  const files = attachments.filter((file) => file.state === "read");
  const findTextIndex = (line: Line): number => {
    const at = readings.findIndex(({ blockOf }) => blockOf.has(line));
    return Math.max(at, 0);
  };
  const texts = [post, ...files.map(({ text }) => text)].map((text, at) => {
    const marks = findDecidingLines(traced, (line) => findTextIndex(line) === at);
    const file = files[at - 1];
    const heading = file ? (file.fromImage ? say.try.fromImage : say.try.fromFile)(mask(file.name)) : say.try.lines;
    return (file || marks.size > 0) && card(file ? `file-${at}` : "lines", heading, markPost(view, text, marks, mask));
  });
  const ranking = html`<ol>${candidates.map((candidate) => drawCandidate(view, candidate))}</ol>`;
  return html`<div class="columns">
<div>${card("reply", [say.try.reply, " ", verdict], reply ? renderReply(view, reply) : html`<p>${silence}</p>`)}</div>
<div>
  ${texts}
  ${candidates.length > 0 && card("candidates", say.try.candidates, ranking)}
  ${card("read", say.try.read, drawReadings(view, readings, traced))}
</div>
</div>`;
}

/** By line number, the names of the signals that matched the line. */
function findDecidingLines(
  { diagnosis: { faults, state } }: Trace,
  isInText: (line: Line) => boolean,
): Map<number, Set<string>> {
  const marks = new Map<number, Set<string>>();
  const proofs = faults.length > 0 ? faults.map(({ proof }) => proof) : state ? [state.proof] : [];
  for (const { name, hits } of proofs.flatMap((proof) => proof.signals)) {
    for (const { line } of hits.filter(({ line }) => isInText(line)))
      marks.set(line.number, (marks.get(line.number) ?? new Set<string>()).add(name));
  }
  return marks;
}

function drawCandidate(view: View, { id, confidence, reason, short }: Candidate): Html {
  const { say, knowledge } = view;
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
  const cells = pods.slice(0, MAX_PODS).map((pod) => [pod.name, pod.ready, pod.status, pod.restarts]);
  return html`${facts([
    [say.try.versions, listed(versions)],
    [say.try.distribution, diagnosis.distribution ?? say.none],
    [say.try.evidence, listed(evidence)],
  ])}
${pods.length > 0 && table(say.try.podColumns, cells, "pods")}
${pods.length > MAX_PODS && html`<p class="hint">${say.more(pods.length - MAX_PODS)}</p>`}`;
}
