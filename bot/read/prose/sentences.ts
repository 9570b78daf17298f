import type { Language } from "../../knowledge/index.ts";
import type { Block, Line, Mention, Sentence } from "../types.ts";

const HAN = /\p{Script=Han}/gu;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const PERSONAL =
  /\b(?:I|[Ii]'(?:m|ve)|i (?:am|have|get|see)|[Ww]e|[Mm]y|[Oo]ur|me|[Tt]hanks|[Aa]nyone|[Hh]ere|[Tt]hese|but|says|shows|prints)\b/;
// A program on a Chinese system, such as `mount: 未知的文件系统类型`.
const TRANSLATED_MESSAGE = /^(?:[A-Z]\w{1,20}: )?[a-z/][\w./-]{0,40}: (?!.*[我吗呢])/;
const SENTENCE =
  /^(?:The|This|That|It|And|Then|After|When|Is|Does|Why|What|How|Any) [a-z]|^(?:Your?|Maybe|Perhaps) (?!might |requested |can: |kernel |system |current )/;
const FUNCTION_WORDS = /\b(?:i|we|my|our|the|an?|it|this|that|and|but|after|when|how|what|with|have|is|are)\b/gi;

const SENTENCE_BREAK = /[!?。;]|\.(?: |$)/g;
const TITLE_TAG = /^\[(?!(?:warn(?:ing)?|alert|notice|info|error|fatal|debug|ioredis)\]|pod\/|\d)[^\]]{1,40}\]/i;
const NEAR = 200;

/** Whether a person clearly wrote this line, even where it stands among pasted output. */
export function isClearlyProse({ plain, fence }: Pick<Line, "plain" | "fence">): boolean {
  if ((plain.match(HAN)?.length ?? 0) >= 2) return !TRANSLATED_MESSAGE.test(plain);
  if (!/ \S{1,40} /.test(plain)) return false;
  if (/^(?:If|When) you /.test(plain)) return true;
  if (fence !== 0) return PERSONAL.test(plain) && /^(?:I|We|My|Our|Thanks|Any|Here)\b/.test(plain);
  return PERSONAL.test(plain) || SENTENCE.test(plain) || /[a-z]{3}[?:]$/.test(plain);
}

/** A title such as "[BUG] It crashes" looks like a log line that starts with its level. */
export function isTaggedTitle({ number, fence, text }: Line): boolean {
  return number === 1 && fence === 0 && TITLE_TAG.test(text);
}

/** Chinese posts often hold English output, and English posts seldom hold Chinese, so a little Chinese decides. */
export function detectLanguage(prose: readonly Line[]): Language | null {
  const text = prose.map((line) => line.plain).join("\n");
  const han = KANA.test(text) ? 0 : (text.match(HAN)?.length ?? 0);
  const english = text.match(FUNCTION_WORDS)?.length ?? 0;
  if (han > 0 && han >= english) return "zh";
  return english > 0 ? "en" : null;
}

/** The sentences of a text's prose, without its template's headings. */
export function listSentences(blocks: readonly Block[], headings: ReadonlySet<Line>): Sentence[] {
  const sentences: Sentence[] = [];
  let topic: Mention | undefined;
  for (const { kind, lines, mentions: all } of blocks) {
    const [line] = lines;
    if (kind !== "prose" || !line || headings.has(line)) continue;
    const ends = [...line.text.matchAll(SENTENCE_BREAK)].map((found) => found.index + found[0].length);
    let [start, next] = [0, 0];
    for (const end of [...ends, line.text.length]) {
      const first = next;
      while ((all[next]?.start ?? end) < end) next += 1;
      const mentions = all.slice(first, next);
      if (end > start) sentences.push({ line, start, text: line.text.slice(start, end), mentions, topic });
      topic = mentions.at(-1) ?? topic;
      start = end;
    }
  }
  return sentences;
}

export function sentenceAround(text: string, start: number, end: number): [number, number] {
  const from = Math.max(0, start - NEAR);
  let opening = from;
  for (const found of text.slice(from, end + NEAR).matchAll(SENTENCE_BREAK)) {
    const at = from + found.index;
    if (at + found[0].length <= start) opening = at + found[0].length;
    else if (at >= end) return [opening, at];
  }
  return [opening, Math.min(text.length, end + NEAR)];
}
