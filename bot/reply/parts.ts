import type { Fault, Proof } from "../diagnose/index.ts";
import { DISCOURSE_DIALECT } from "../forum/index.ts";
import { type Document, render } from "./document.ts";
import * as sections from "./sections.ts";

/** The sections as text, for the follow-ups that are not documents yet. */
export type Page = sections.ReplyContext;

const text = (document: Document): string => render(document, DISCOURSE_DIALECT);

export const verdictPart = (fault: Fault, page: Page): string => text([sections.verdictSection(fault, page)]);
export const evidencePart = (proof: Proof, page: Page): string => text([sections.evidenceSection(proof, page)]);
export const doubtPart = sections.doubtSection;
export const candidatesPart = sections.candidatesSection;
export const requestsPart = (page: Page): string => text(sections.requestsSection(page));
export const fixPart = (fault: Fault, page: Page): string => text(sections.fixSection(fault, page));
export const notesPart = (page: Page): string => text(sections.notesSection(page));
export const footerPart = (page: Page, botName: string): string => text([sections.footerSection(page, botName)]);
