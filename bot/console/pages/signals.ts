import { type Cause, type Condition, inLanguage, type Pattern, type Signal, type Term } from "../../knowledge/index.ts";
import type { View } from "../types.ts";
import { type Content, type Html, html } from "../view/html.ts";
import { fold } from "../view/parts.ts";

const MAX_PATTERNS = 6;

/** Lists a condition's alternatives. Each signal is described in a sentence, with its name as the tooltip. */
export function describeCondition(view: View, cause: Cause | undefined, condition: Condition): Html {
  const alternatives = condition.map((terms) => html`<li>${describeTerms(view, cause, terms)}</li>`);
  return html`<ul class="ways">${alternatives}</ul>`;
}

export function describeTerms(view: View, cause: Cause | undefined, terms: readonly Term[]): Html[] {
  const words = view.say.signals;
  return terms.map(({ signal: name, negated }, at) => {
    const signal = cause?.signals[name] ?? view.knowledge.signals.get(name);
    const joint = [at > 0 && words.and, negated && words.not].map((word) => word && html`<b>${word}</b> `);
    return html`<div title="${name}">${joint}${signal ? describeSignal(view, cause, signal) : name}</div>`;
  });
}

function describeSignal(view: View, cause: Cause | undefined, signal: Signal): Content {
  const { say, knowledge, language } = view;
  const words = say.signals;
  const either = (items: readonly string[]): string => items.join(words.or);
  const part = (label: string, patterns: readonly Pattern[] | undefined): Content =>
    patterns && patterns.length > 0 && [label, quote(view, patterns), " "];
  const roles = "of" in signal && signal.of ? signal.of : [];
  const whose = either(roles.map((role) => (role === "server" ? knowledge.subject.name : (words.roles[role] ?? role))));
  const limits = [
    "with" in signal && part(words.with, signal.with),
    "after" in signal && part(words.after, signal.after),
    "times" in signal && signal.times && words.times(signal.times),
    "except" in signal && part(words.except, signal.except),
    "cleared_by" in signal && part(words.clearedBy, signal.cleared_by),
  ].filter(Boolean);
  const small = limits.length > 0 && html`<div class="hint">${limits}</div>`;

  if ("line" in signal) return [part(words.line(whose), signal.line), small];
  if ("says" in signal) return [part(words.says, signal.says), small];
  if ("reports" in signal) return [part(words.says, signal.reports), small];
  if ("classified" in signal) return [signal.at_least === 0 && `${words.not} `, words.classified(signal.as)];
  if ("statement" in signal) return words.statement(either(signal.statement.map((meaning) => words.meanings[meaning])));
  if ("row" in signal) {
    const { row, name, status, cell, ready, min_restarts, max_restarts, min_minutes } = signal;
    const counts = [
      ready && either(ready.map((share) => words.ready[share])),
      min_restarts && words.minRestarts(min_restarts),
      max_restarts !== undefined && words.maxRestarts(max_restarts),
      min_minutes && words.minMinutes(min_minutes),
    ];
    const cells = [part(words.named, name), part(words.status, status), part(words.cell, cell)];
    return [words.row(words.tables[row], whose), " ", cells, counts.filter(Boolean).join(say.comma), small];
  }
  if ("missing" in signal) return part(words.missing(words.tables[signal.missing]), signal.cell);
  if ("version" in signal)
    return words.version(knowledge.versions.get(signal.version)?.title ?? signal.version, signal.range);
  if ("distribution" in signal) return words.distribution(either(signal.distribution));
  if ("provided" in signal) {
    const titles = signal.provided.map((id) => inLanguage(knowledge.evidence.get(id)?.title ?? { en: id }, language));
    return words.provided(either(titles));
  }
  return fold(words.any(signal.any.length), describeCondition(view, cause, signal.any));
}

/** A wildcard or a captured value is shown as an ellipsis. */
function quote({ say }: View, patterns: readonly Pattern[]): Content {
  const texts = patterns.map(({ kind, source }) =>
    kind === "regex" ? `/${source}/` : source.replace(/^\^|\$$/g, "").replace(/\*|\{[a-z_]+\}/g, "…"),
  );
  const draw = (some: string[]): Content =>
    some.map((text, at) => html`${at > 0 && say.signals.or}<code>${text}</code>`);
  const rest = texts.slice(MAX_PATTERNS);
  return [draw(texts.slice(0, MAX_PATTERNS)), rest.length > 0 && fold(say.more(rest.length), draw(rest))];
}
