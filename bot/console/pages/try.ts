import { type Candidate, type Proof, type Reason, type Trace, trace } from "../../diagnose/index.ts";
import { inLanguage } from "../../knowledge/index.ts";
import { type Reading, read } from "../../read/index.ts";
import { writeReply } from "../../reply/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { badge, causeTitle, facts, formToken, renderReply, table } from "../view/parts.ts";
import { markPost } from "./marked-post.ts";

const MOST_PODS = 30;

export function tryPage(view: View, post: string, botName: string): Html {
  const { say } = view;
  const isBlank = post.trim() === "";
  // A browser drops the newline that follows the opening tag, and would otherwise drop the post's own.
  return html`<h1>${say.try.heading}</h1>
<form id="try" method="post" action="/console/try">
  ${formToken(view)}
  <textarea name="post" rows="${isBlank ? 16 : 4}" aria-label="${say.try.post}" placeholder="${say.try.placeholder}"
    spellcheck="false" required>\n${post}</textarea>
  <p class="row"><button class="primary">${say.try.analyse}</button><span class="hint">${say.try.hint}</span></p>
</form>
${!isBlank && drawResult(view, post, botName)}`;
}

function drawResult(view: View, post: string, botName: string): Html {
  const { say, knowledge } = view;
  const reading = read(post, knowledge);
  const traced = trace([reading], knowledge);
  const { diagnosis, candidates } = traced;
  const reply = writeReply(diagnosis, knowledge, { botName });
  const marks = findDecidingLines(traced);
  const silence = traced.onTopic ? say.try.noFailure(knowledge.subject.name) : say.try.offTopic(knowledge.subject.name);
  const card = (id: string, heading: Content, body: Content): Html =>
    html`<section class="card" id="${id}"><h2>${heading}</h2>${body}</section>`;
  return html`<div class="columns">
<div>${card("reply", [say.try.reply, " ", badge(say.verdicts, diagnosis.verdict)], reply ? renderReply(reply) : html`<p>${silence}</p>`)}</div>
<div>
  ${marks.size > 0 && card("lines", say.try.lines, markPost(view, post, marks))}
  ${candidates.length > 0 && card("candidates", say.try.candidates, html`<ol>${candidates.map((one) => drawCandidate(view, one))}</ol>`)}
  ${card("read", say.try.read, drawReading(view, reading, traced))}
</div>
</div>`;
}

function findDecidingLines({ diagnosis: { faults, state } }: Trace): Map<number, Set<string>> {
  const marks = new Map<number, Set<string>>();
  const proofs = faults.length > 0 ? faults.map(({ proof }) => proof) : state ? [state.proof] : [];
  for (const { name, hits } of proofs.flatMap((proof) => proof.signals)) {
    for (const { line } of hits) marks.set(line.number, (marks.get(line.number) ?? new Set<string>()).add(name));
  }
  return marks;
}

function drawCandidate(view: View, { id, confidence, proof, reason, short }: Candidate): Html {
  const { say } = view;
  const needs = short?.unmet.map(({ signal, negated }) => (negated ? `not ${signal}` : signal)).join(" and ");
  const grounds = [
    describeReason(view, reason),
    proof && proof.signals.length > 0 && say.try.restsOn(nameSignals(proof)),
    short && reason.kind !== "ruled-out" && say.try.wouldNeed(say.confidences[short.of], needs || say.try.ownOutput),
  ];
  return html`<li><code>${id}</code> ${confidence && badge(say.confidences, confidence)}
<div>${causeTitle(view, id)}</div><div class="hint">${grounds.filter(Boolean).join(" · ")}</div></li>`;
}

function describeReason({ say: { reasons } }: View, reason: Reason): string {
  if (reason.kind === "explained") return reasons.explained(reason.by);
  if (reason.kind === "outranked") return reasons.outranked[reason.on](reason.by);
  if (reason.kind === "ruled-out") return reasons["ruled-out"](nameSignals(reason.by));
  return reasons[reason.kind];
}

function nameSignals({ signals }: Proof): string {
  return signals.map(({ name }) => name).join(" and ");
}

function drawReading({ say, knowledge, language }: View, { tables }: Reading, { diagnosis }: Trace): Html {
  const listed = (items: readonly string[]): string => items.join(say.comma) || say.none;
  const versions = Object.entries(diagnosis.versions).map(
    ([key, version]) => `${knowledge.versions.get(key)?.title ?? key} ${version}`,
  );
  const evidence = diagnosis.provided.map((id) =>
    inLanguage(knowledge.evidence.get(id)?.title ?? { en: id }, language),
  );
  const pods = tables.flatMap(({ kind, rows }) => (kind === "pods" ? rows : []));
  const cells = pods.slice(0, MOST_PODS).map((pod) => [pod.name, pod.ready, pod.status, pod.restarts]);
  return html`${facts([
    [say.try.versions, listed(versions)],
    [say.try.distribution, diagnosis.distribution ?? say.none],
    [say.try.evidence, listed(evidence)],
  ])}
${pods.length > 0 && table(say.try.podColumns, cells, "pods")}
${pods.length > MOST_PODS && html`<p class="hint">${say.more(pods.length - MOST_PODS)}</p>`}`;
}
