import { z } from "zod";
import type { CaseList } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Html, html } from "./html.ts";
import { withQuery } from "./parts.ts";

const MAX_PAGE = 1_000_000;
const pageSchema = z.coerce.number().int().positive().max(MAX_PAGE).catch(1);

type Paging = { parameter: string; size: number };

export type ReadCases = (range: { offset: number; limit: number }) => Promise<CaseList>;

/** Reads the page of a list that the URL's `parameter` names, and draws the links to the pages beside it. */
export async function readPage(view: View, paging: Paging, readCases: ReadCases): Promise<CaseList & { pager: Html }> {
  const { parameter, size } = paging;
  const wanted = (pageSchema.parse(view.query.get(parameter)) - 1) * size;
  const list = await readCases({ offset: wanted, limit: size });
  const { offset, pager } = findPage(view, paging, list.total, view.say.cases.count);
  return { ...(offset === wanted ? list : await readCases({ offset, limit: size })), pager };
}

/** Where the wanted page starts in a list of that length, with the links to the pages beside it. */
export function findPage(
  { say, url, query }: View,
  { parameter, size }: Paging,
  total: number,
  count: (total: number) => string,
): { offset: number; pager: Html } {
  // Dismissing the only row of the last page leads back to a page that no longer exists.
  const pages = Math.max(Math.ceil(total / size), 1);
  const page = Math.min(pageSchema.parse(query.get(parameter)), pages);
  const link = (to: number, label: string): Html => html`<a href="${withQuery(url, { [parameter]: to })}">${label}</a>`;
  const pager = html`<p class="row"><span class="hint">${count(total)}${pages > 1 && say.page(page, pages)}</span>
${page > 1 && link(page - 1, say.cases.previous)} ${page < pages && link(page + 1, say.cases.next)}</p>`;
  return { offset: (page - 1) * size, pager };
}
