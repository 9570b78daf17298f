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

const CLAUSE_BREAK =
  /[,;!?。]|[.:](?: |$)| (?:but|while|although|though|whereas|however|yet|because|so|and then) |但|可是|不过|而|因为|所以/gi;
const SENTENCE_BREAK = /[!?。;]|\.(?: |$)/g;
const NEGATION =
  /(?:\b(?:no|not|never|without|nor|neither|none of|nothing like|rules? out|ruled out)\b|n't\b)(?: (?:an?|any|the|use|using|run|running|been|being|get|getting|got|see|seeing|seen|show|shows|showing|find|have|had|in|even|ever|longer|more|sign|signs|of|about|due|to|caused|by|or|\w{1,30}ed))*[ "']*$|(?:没有?|不是|并非|未|无|不会|不再|排除了?)(?:出现|使用|用|启用|开启?|装|配置?|发现|看到|报|被|发生|任何|过|再|是|有)*[ "']*$/i;
const GUESS =
  /\b(?:maybe|perhaps|possibly|probably|guess|suspect|wonder|(?<!you )might|could (?:it|this|that|be)|is (?:it|this|that)|i think|in case|if(?! (?:i|we) )|whether|what happens|avoid|prevent|would|should|will(?! not| never))\b|(?<!是)是不是|会不会|是否|怀疑|猜|可能|也许|估计|难道|莫非|感觉|如果|假如|万一|避免|防止/i;
const FINE =
  /^[^,;。]{0,60}?(?:\b(?:is|are|looks?|seems?|runs?|works?|all)(?: all| still)? (?:fine|reachable|healthy|ok|okay|good|green|up|running|normal|well)\b|(?<![不非没法能])正常|没问题|没有问题|没受影响|是好的)/i;
const ANNOUNCEMENT = /:$|\b(?:logs?|events?|output|describe[sd]?|errors?|status)\b|日志|事件|报错|输出|如下|状态/i;
const ANOTHER_POD =
  /\b(?:another|other|second|third|last|remaining) (?:one|member|pod|replica|instance)s?\b|(?:另外?一?|第[二三23]|其他|其余)[个台]? ?(?:成员|副本|实例|节点|pod|[个台])/i;
const IN_PASSING =
  /^\S* (?:(?:only |just )?as (?:an?|the|its|our|my) |for (?:caching|sessions))|^[a-z]* ?(?:做|作为|当)/i;
const YES_NO_QUESTION =
  /^ ?(?:is|are|was|were|has|have|do|does|did|can|could|will|would|should) [^?]*\?|(?:吗|了没有?|(?<![什怎这那多])么) ?[?。]?$/i;
const TITLE_TAG = /^\[(?!(?:warn(?:ing)?|alert|notice|info|error|fatal|debug|ioredis)\]|pod\/|\d)[^\]]{1,40}\]/i;
const NEAR = 200;

export type Stance = "stated" | "guessed" | "denied";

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

export function introducesOutput(sentence: string): boolean {
  return ANNOUNCEMENT.test(sentence);
}

/** Whether what is named at `start` is said to be working. */
export function isCalledFine(text: string, start: number): boolean {
  return FINE.test(text.slice(start, start + NEAR));
}

/** Whether the words turn from the pod that was named to another one, as in "the third member". */
export function turnsToAnotherPod(text: string): boolean {
  return ANOTHER_POD.test(text.slice(-NEAR));
}

/** Whether what is named at `start` is only background, as in "we use it as the broker" or in a URL. */
export function isNamedInPassing(text: string, start: number): boolean {
  const isInAddress =
    /^\w{1,20}:\/\//.test(text.slice(start, start + 30)) ||
    /:\/\/\S*$/.test(text.slice(Math.max(0, start - NEAR), start));
  return isInAddress || IN_PASSING.test(text.slice(start, start + NEAR));
}

/** Whether the clause at `start` asks if something is so. "Why is it full?" states that it is. */
export function isAsked(text: string, start: number): boolean {
  const [from, to] = clauseAround(text, start, start + 1);
  return YES_NO_QUESTION.test(text.slice(from, to + 1));
}

/** A sentence without the clauses in which the writer asks or guesses. */
export function statedPart(sentence: string): string {
  const isStated = (clause: string): boolean => !GUESS.test(clause) && !/[?吗呢] ?$/.test(clause);
  return sentence
    .split(/(?<=[,;])/)
    .filter(isStated)
    .join("");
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

export function clauseAround(text: string, start: number, end: number): [number, number] {
  return spanAround(CLAUSE_BREAK, text, start, end);
}

export function sentenceAround(text: string, start: number, end: number): [number, number] {
  return spanAround(SENTENCE_BREAK, text, start, end);
}

/** Whether the writer reports the words at `start`, only wonders about them, or says that they did not occur. */
export function stanceAt(text: string, start: number): Stance {
  const before = text.slice(clauseAround(text, start, start)[0], start);
  if (GUESS.test(before)) return "guessed";
  return NEGATION.test(before) ? "denied" : "stated";
}

function spanAround(breaks: RegExp, text: string, start: number, end: number): [number, number] {
  const from = Math.max(0, start - NEAR);
  let opening = from;
  for (const found of text.slice(from, end + NEAR).matchAll(breaks)) {
    const at = from + found.index;
    if (at + found[0].length <= start) opening = at + found[0].length;
    else if (at >= end) return [opening, at];
  }
  return [opening, Math.min(text.length, end + NEAR)];
}
