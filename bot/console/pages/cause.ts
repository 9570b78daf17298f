import { type Cause, inLanguage, type Step } from "../../knowledge/index.ts";
import type { CaseLog } from "../../store/index.ts";
import { Refusal } from "../refusal.ts";
import type { View } from "../types.ts";
import { caseTable } from "../view/case-table.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { actionButton, badge, card, causeLink, causeTitle, fold, knowledgeText, withQuery } from "../view/parts.ts";
import { describeCondition } from "./signals.ts";

const MAX_CASES = 10;
const LEVELS = ["confirmed", "likely", "possible", "never"] as const;

/** One cause: what it says, what shows it, and where it was given. */
export async function causePage(view: View, store: CaseLog, id: string): Promise<Html> {
  const { say, knowledge, language } = view;
  const cause = knowledge.causes.get(id);
  if (!cause) throw new Refusal(404, "noCause");
  const { cases, total } = await store.listCases({ cause: id }, { offset: 0, limit: MAX_CASES });

  const levels = LEVELS.filter((level) => cause[level].length > 0).map(
    (level) => html`<h3>${say.cause.levels[level]}</h3>${describeCondition(view, cause, cause[level])}`,
  );
  const asks = cause.ask.map((key) => inLanguage(knowledge.evidence.get(key)?.title ?? { en: key }, language));
  const explained = cause.explains
    .filter((other) => knowledge.causes.has(other))
    .map((other) => causeLink(view, other));
  const list = (heading: string, items: readonly Content[]): Content =>
    items.length > 0 && html`<h3>${heading}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
  const more = html`<p><a href="${withQuery("/console/cases", { cause: id })}">${say.more(total - MAX_CASES)}</a></p>`;

  const texts = html`<p>${knowledgeText(view, cause.why)}</p>
${cause.remarks.map((remark) => html`<p class="hint">${say.cause.sometimes} ${knowledgeText(view, remark)}</p>`)}
<h3>${say.cause.fix}</h3><p class="hint">${say.cause.fixHint}</p>
<ol class="steps">${listSteps(view, cause.fix).map((step) => drawStep(view, cause, step))}</ol>
<h3>${say.cause.check}</h3>
<ul class="steps">${listSteps(view, cause.check).map((step) => drawStep(view, cause, step))}</ul>`;
  const recent = html`${cases.length > 0 ? caseTable(view, cases) : html`<p class="hint">${say.cause.noCases}</p>`}
${total > MAX_CASES && more}
${cases.length > 0 && actionButton(view, "/console/batches", { cause: id }, say.cause.reanalyze)}`;
  return html`<h1>${causeTitle(view, id)}</h1>
<p class="row"><code>${id}</code><a href="${withQuery("/console/outcomes", { cause: id })}">${say.pages.outcomes}</a></p>
<div class="columns">
<div>${card("texts", say.cause.says, texts)}</div>
<div>${card("signals", say.cause.signals, [levels, list(say.cause.asks, asks), list(say.cause.explains, explained)])}</div>
</div>
${card("recent", say.cases.heading, recent)}`;
}

/** Replaces each `use` with the shared steps that it names. */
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
  return html`<li>${marks.map((mark) => mark && [badge(say.cause.marks, mark), " "])}${knowledgeText(view, step)}
${step.if && fold(say.cause.onlyIf, describeCondition(view, cause, step.if))}
${step.run.length > 0 && fold(say.cause.commands, html`<pre>${step.run.join("\n")}</pre>`)}</li>`;
}
