import { type Cause, inLanguage, type Step } from "../../knowledge/index.ts";
import type { LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, card, causeLink, causeTitle, knowledgeText, withQuery } from "../view/parts.ts";
import { caseTable, listCauses } from "./cases.ts";
import { describeCondition } from "./signals.ts";

const MOST_CASES = 10;
const LEVELS = ["confirmed", "likely", "possible", "never"] as const;

/** One cause: what it says, what shows it, and where it was given. */
export function entryPage(view: View, id: string, cause: Cause, all: readonly LoggedCase[]): Html {
  const { say, knowledge, language } = view;
  const cases = all.filter((one) => listCauses(one).includes(id));
  const levels = LEVELS.filter((level) => cause[level].length > 0).map(
    (level) => html`<h3>${say.entry.levels[level]}</h3>${describeCondition(view, cause, cause[level])}`,
  );
  const asks = cause.ask.map((key) => inLanguage(knowledge.evidence.get(key)?.title ?? { en: key }, language));
  const follows = cause.explains.filter((other) => knowledge.causes.has(other)).map((other) => causeLink(view, other));
  const list = (heading: string, items: readonly Content[]): Content =>
    items.length > 0 && html`<h3>${heading}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
  const more = html`<p><a href="${withQuery("/console/cases", { cause: id })}">${say.more(cases.length - MOST_CASES)}</a></p>`;

  const texts = html`<p>${knowledgeText(view, cause.why)}</p>
${cause.remarks.map((remark) => html`<p class="hint">${say.entry.sometimes} ${knowledgeText(view, remark)}</p>`)}
<h3>${say.entry.fix}</h3><p class="hint">${say.entry.fixHint}</p>
<ol class="steps">${listSteps(view, cause.fix).map((step) => drawStep(view, cause, step))}</ol>
<h3>${say.entry.check}</h3>
<ul class="steps">${listSteps(view, cause.check).map((step) => drawStep(view, cause, step))}</ul>`;
  const recent = html`${cases.length > 0 ? caseTable(view, cases.slice(0, MOST_CASES)) : html`<p class="hint">${say.entry.noCases}</p>`}
${cases.length > MOST_CASES && more}
${cases.length > 0 && actionButton(view, "/console/batches", { cause: id, preview: "yes" }, say.entry.reanalyse)}`;
  return html`<h1>${causeTitle(view, id)}</h1>
<p class="row"><code>${id}</code><a href="${withQuery("/console/outcomes", { cause: id })}">${say.pages.outcomes}</a></p>
<div class="columns">
<div>${card("texts", say.entry.says, texts)}</div>
<div>${card("signals", say.entry.signals, [levels, list(say.entry.asks, asks), list(say.entry.explains, follows)])}</div>
</div>
${card("recent", say.cases.heading, recent)}`;
}

/** Puts each shared step in its place. */
function listSteps({ knowledge }: View, steps: Cause["fix"]): Step[] {
  return steps.flatMap((step) => {
    if (!("use" in step)) return step;
    const { use, ...options } = step;
    return (knowledge.steps.get(use) ?? []).map((shared, at) => (at === 0 ? { ...shared, ...options } : shared));
  });
}

function drawStep(view: View, cause: Cause, step: Step): Html {
  const { say } = view;
  const marks = [step.or && "or", step.otherwise && "otherwise", step.does === "discard" && "discard"];
  const fold = (summary: string, body: Content): Html => html`<details><summary>${summary}</summary>${body}</details>`;
  return html`<li>${marks.map((mark) => mark && [badge(say.entry.marks, mark), " "])}${knowledgeText(view, step)}
${step.if && fold(say.entry.onlyIf, describeCondition(view, cause, step.if))}
${step.run.length > 0 && fold(say.entry.commands, html`<pre>${step.run.join("\n")}</pre>`)}</li>`;
}
