import type { CaseLog, LoggedCase } from "../../store/index.ts";
import type { View } from "../types.ts";
import { caseTable } from "../view/case-table.ts";
import { type Html, html } from "../view/html.ts";
import { type ReadCases, readPage } from "../view/pager.ts";
import { causeChoices, maskSecrets, select } from "../view/parts.ts";

const PAGE_SIZE = 25;
/** Titles are not indexed, so a search has to read the cases. */
const MAX_SEARCHED_CASES = 1000;

type Filter = Record<"label" | "delivery" | "cause" | "search", string>;

export async function casesPage(view: View, store: CaseLog): Promise<Html> {
  const { say, query } = view;
  const get = (name: keyof Filter): string => query.get(name)?.trim() ?? "";
  const filter = { label: get("label"), delivery: get("delivery"), cause: get("cause"), search: get("search") };

  const readAll: ReadCases = (range) => store.listCases(filter, range);
  const readFound: ReadCases = async ({ offset, limit }) => {
    const { cases } = await readAll({ offset: 0, limit: MAX_SEARCHED_CASES });
    const found = cases.filter((supportCase) => matchesSearch(view, supportCase, filter.search));
    return { cases: found.slice(offset, offset + limit), total: found.length };
  };
  const paging = { parameter: "page", size: PAGE_SIZE };
  const { cases, pager } = await readPage(view, paging, filter.search ? readFound : readAll);

  const empty = Object.values(filter).some(Boolean) ? say.cases.noMatch : say.cases.empty;
  return html`<h1>${say.cases.heading}</h1>
${filterForm(view, filter)}
${filter.search && html`<p class="hint">${say.cases.searchHint(MAX_SEARCHED_CASES)}</p>`}
<section class="card">${cases.length > 0 ? [caseTable(view, cases), pager] : html`<p>${empty}</p>`}</section>`;
}

/** The masked title must match too, or a search could confirm a guess at a password. Masking is slow, so it is last. */
function matchesSearch(view: View, { title, author }: LoggedCase, search: string): boolean {
  const matches = (text: string): boolean => text.toLowerCase().includes(search.toLowerCase());
  return matches(author) || (matches(title) && matches(maskSecrets(view, title)));
}

function filterForm(view: View, filter: Filter): Html {
  const { say, knowledge } = view;
  const choose = (name: keyof Filter, choices: Readonly<Record<string, string>>): Html =>
    select(say.cases.filters[name], name, { "": say.cases.all, ...choices }, filter[name]);
  return html`<form class="filter" action="/console/cases">
  ${choose("label", say.verdicts)}
  ${choose("delivery", say.deliveries)}
  ${choose("cause", causeChoices(view, [...knowledge.causes.keys(), filter.cause]))}
  <label>${say.cases.filters.search}<input type="search" name="search" value="${filter.search}"></label>
  <button>${say.cases.filter}</button>
</form>`;
}
