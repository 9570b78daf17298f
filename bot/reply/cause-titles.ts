import { escapeRegExp } from "../knowledge/index.ts";
import { bold } from "./document.ts";
import type { Voice } from "./voice.ts";

const SLOT = "\0";
const CODE_BLOCK = /^(`{3,}).*?^\1$/gms;
/** A name alone in a code span is an id or its hash, which some posted replies show in place of a title. */
const BARE_ID = /^`[^`]*`$/;

/** The titles of the causes that one of the bot's own replies gives as its diagnosis, in their order. */
export function readCauseTitles(reply: string, voice: Voice): string[] {
  const patterns = listForms(voice).map((form) => new RegExp(`^${form.split(SLOT).map(escapeRegExp).join("(.+)")}$`));
  // Code blocks hold the poster's text, which must not be repeated outside one.
  const lines = reply.replace(CODE_BLOCK, "").split("\n");
  const titles = lines.flatMap((line) => patterns.flatMap((pattern) => pattern.exec(line)?.[1]?.trim() ?? []));
  return titles.filter((title) => !BARE_ID.test(title));
}

/** The lines that introduce a cause, with `SLOT` for its title: a verdict, a handover's summary, and a withdrawal. */
function listForms(voice: Voice): string[] {
  const title = SLOT;
  const verdicts = ["confirmed", "likely"].flatMap((confidence) => [
    bold(voice.say(confidence, { title })),
    bold(voice.say(`also-${confidence}`, { title })),
    `- ${voice.say("summary-diagnosis", { value: voice.say(`rated-${confidence}`, { title }) })}`,
  ]);
  return [...verdicts, voice.say("withdrawn", { causes: title })];
}
