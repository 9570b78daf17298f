import type { LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Html, html } from "./html.ts";
import { causeChoices, drawOptions, formToken, hiddenFields } from "./parts.ts";

/** A table has a form in every row, and sorting the causes for each would take most of a page's time. */
const optionsOf = new WeakMap<View, Html>();

/** Downloads the example that pins the case's right result. */
export function teachForm(view: View, { topicId, case: id }: LoggedCase): Html {
  const { teach } = view.say;
  const options =
    optionsOf.get(view) ?? drawOptions({ "": teach.cause, ...causeChoices(view, view.knowledge.causes.keys()) }, "");
  optionsOf.set(view, options);
  return html`<form class="teach" method="post" action="/console/example">
  ${formToken(view)}${hiddenFields({ topic: topicId, case: id })}
  <span class="hint">${teach.hint}</span>
  <button name="silent" value="true" formnovalidate>${teach.silent}</button>
  <span><select name="cause" required aria-label="${teach.cause}">${options}</select><button>${teach.download}</button></span>
</form>`;
}
