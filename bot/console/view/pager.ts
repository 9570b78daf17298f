import { z } from "zod";
import type { CaseList } from "../../store/index.ts";
import type { View } from "../types.ts";
import { type Html, html } from "./html.ts";
import { withQuery } from "./parts.ts";

const MAX_PAGE = 1_000_000;
const pageSchema = z.coerce.number().int().positive().max(MAX_PAGE).catch(1);

export type ReadCases = (range: { offset: number; limit: number }) => Promise<CaseList>;

/** Reads the page of a list that the URL's `parameter` names, and draws the links to the pages beside it. */
export async function readPage(
  { say, url, query }: View,
  { parameter, size }: { parameter: string; size: number },
  readCases: ReadCases,
): Promise<CaseList & { pager: Html }> {
  const read = (page: number): Promise<CaseList> => readCases({ offset: (page - 1) * size, limit: size });
  const wanted = pageSchema.parse(query.get(parameter));
  const list = await read(wanted);
  // Dismissing the only row of the last page leads back to a page that no longer exists.
  const pages = Math.max(Math.ceil(list.total / size), 1);
  const page = Math.min(wanted, pages);

  const link = (to: number, label: string): Html => html`<a href="${withQuery(url, { [parameter]: to })}">${label}</a>`;
  const pager = html`<p class="row"><span class="hint">${say.cases.count(list.total, page, pages)}</span>
${page > 1 && link(page - 1, say.cases.newer)} ${page < pages && link(page + 1, say.cases.older)}</p>`;
  return { ...(page === wanted ? list : await read(page)), pager };
}
