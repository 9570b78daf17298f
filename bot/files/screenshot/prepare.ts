import sharp from "sharp";
import { LIMITS } from "../attachment.ts";

/** How far each pixel is from its background, from 0 to 255, row by row. */
type Ink = { width: number; height: number; levels: Uint8Array };

/** A larger image is shrunk to this, which its large letters survive, and no image is enlarged past it. */
const MAX_PIXELS = 6_000_000;
/** The height of a line's letters, in pixels, at which the engine reads best. */
const LETTER_HEIGHT = 28;
const MIN_INK = 48;
/** A screen of text is mostly even background. A photo is not, and would keep the engine busy for long. */
const MIN_BACKGROUND_SHARE = 0.5;
const MIN_RED_LINE_LENGTH = 16;
const MIN_RULE_LENGTH = 60;
const MIN_MARGIN_WIDTH = 4;
const PADDING = 16;

sharp.cache(false);
sharp.concurrency(1);

/** Black text on white, at the size that the engine reads best. Null when the image cannot be a screen of text. */
export async function prepareImage(bytes: Uint8Array): Promise<Buffer | null> {
  const ink = await findInk(bytes);
  const { width, height, levels } = ink;
  if (shareNear(levels, 0) < MIN_BACKGROUND_SHARE || !levels.some((level) => level >= MIN_INK)) return null;
  clearRulesAndHighlights(ink);

  const wanted = Math.min(3, Math.max(1, LETTER_HEIGHT / measureLetters(ink)));
  const scale = Math.min(wanted, Math.sqrt(MAX_PIXELS / levels.length));
  const { data, info } = await sharp(toBlackOnWhite(ink), { raw: { width, height, channels: 1 } })
    .resize({ width: Math.ceil(width * scale) })
    .extend({ top: PADDING, bottom: PADDING, left: PADDING, right: PADDING, background: "white" })
    .toColourspace("b-w")
    .raw()
    .toBuffer({ resolveWithObject: true });
  // PGM is a header and the bare pixels, so neither side spends time on compression.
  return Buffer.concat([Buffer.from(`P5\n${info.width} ${info.height}\n255\n`), data]);
}

async function findInk(bytes: Uint8Array): Promise<Ink> {
  const image = sharp(bytes, { limitInputPixels: LIMITS.pixels, autoOrient: true });
  const size = (await image.metadata()).autoOrient;
  const shrink = Math.min(1, Math.sqrt(MAX_PIXELS / (size.width * size.height)));
  const { data: rgb, info } = await image
    .resize({ width: Math.ceil(size.width * shrink) })
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;

  const levels = new Uint8Array(width * height);
  const red = new Uint8Array(levels.length);
  for (let at = 0; at < levels.length; at++) {
    const r = rgb[3 * at] as number;
    const g = rgb[3 * at + 1] as number;
    const b = rgb[3 * at + 2] as number;
    levels[at] = (2 * r + 5 * g + b) >> 3;
    red[at] = Number(r > 120 && r - Math.max(g, b) > 70);
  }
  const ink = { width, height, levels };
  subtractBackground(ink);
  clearRedLines(ink, red);
  return ink;
}

/** Each row has its own background, because a light title bar often stands above a dark terminal. */
function subtractBackground({ width, height, levels }: Ink): void {
  let background = commonest(levels);
  for (let y = 0; y < height; y++) {
    const row = levels.subarray(y * width, (y + 1) * width);
    const own = commonest(row);
    // In a row through dense letters, the commonest grey may be the letters' own.
    if (shareNear(row, own) > 2 * shareNear(row, background)) background = own;
    for (let x = 0; x < width; x++) row[x] = Math.abs((row[x] as number) - background);
    // The margins beside a selected row, or around a window, have another colour and are no ink.
    const start = row.findIndex((level) => level < MIN_INK);
    const end = row.findLastIndex((level) => level < MIN_INK) + 1;
    if (start >= MIN_MARGIN_WIDTH) row.fill(0, 0, start);
    if (width - end >= MIN_MARGIN_WIDTH) row.fill(0, end);
  }
}

/** People draw a red box around the line that matters, and the engine then skips that line. */
function clearRedLines({ width, height, levels }: Ink, red: Uint8Array): void {
  function clearRuns(first: number, step: number, count: number): void {
    for (let index = 0, length = 0; index <= count; index++) {
      if (index < count && red[first + index * step]) {
        length++;
        continue;
      }
      if (length >= MIN_RED_LINE_LENGTH) for (; length > 0; length--) levels[first + (index - length) * step] = 0;
      length = 0;
    }
  }
  for (let y = 0; y < height; y++) clearRuns(y * width, 1, width);
  for (let x = 0; x < width; x++) clearRuns(x, width, height);
}

/** A long stretch of one grey is a ruled line or the top of a selection. That grey is subtracted all the way down it. */
function clearRulesAndHighlights({ width, height, levels }: Ink): void {
  for (let y = 0; y < height; y++) {
    for (let left = 0, right = 1; left < width; left = right++) {
      const level = levels[y * width + left] as number;
      if (level < MIN_INK / 2) continue;
      while (right < width && Math.abs((levels[y * width + right] as number) - level) < MIN_INK / 2) right++;
      if (right - left < MIN_RULE_LENGTH) continue;
      for (let below = y; below < height; below++) {
        const stretch = levels.subarray(below * width + left, below * width + right);
        if (shareNear(stretch, level) < 0.25) break;
        for (let x = 0; x < stretch.length; x++) stretch[x] = Math.abs((stretch[x] as number) - level);
        // The pixels at its sides are half highlight, and would be read as brackets.
        stretch.fill(0, 0, 1).fill(0, -1);
        levels
          .fill(0, below * width + left - 1, below * width + left)
          .fill(0, below * width + right, below * width + right + 1);
      }
    }
  }
}

/** The median height of the bands of rows that cross letters. A border or a scroll bar crosses too few edges to count. */
function measureLetters({ width, height, levels }: Ink): number {
  const bands: number[] = [];
  for (let y = 0, band = 0; y <= height; y++) {
    let strokes = 0;
    for (let at = y * width + 1; y < height && at < (y + 1) * width; at++)
      strokes += Number((levels[at] as number) >= MIN_INK && (levels[at - 1] as number) < MIN_INK);
    if (strokes > 3) band++;
    else {
      if (band > 4) bands.push(band);
      band = 0;
    }
  }
  return bands.sort((a, b) => a - b)[bands.length >> 1] ?? LETTER_HEIGHT / 2;
}

/** Stretches the contrast, since many terminal themes are grey on grey. */
function toBlackOnWhite({ levels }: Ink): Uint8Array {
  const counts = countLevels(levels).fill(0, 0, MIN_INK);
  let darkest = 255;
  for (let left = counts.reduce((sum, count) => sum + count) / 5; darkest > MIN_INK && left > 0; darkest--)
    left -= counts[darkest] as number;
  return levels.map((level) => Math.max(0, 255 - (level * 255) / darkest));
}

function countLevels(levels: Uint8Array): Uint32Array {
  const counts = new Uint32Array(256);
  for (let at = 0; at < levels.length; at++) (counts[levels[at] as number] as number)++;
  return counts;
}

function commonest(levels: Uint8Array): number {
  const counts = countLevels(levels);
  return counts.indexOf(Math.max(...counts));
}

function shareNear(levels: Uint8Array, level: number): number {
  let count = 0;
  for (let at = 0; at < levels.length; at++) count += Number(Math.abs((levels[at] as number) - level) <= 12);
  return count / levels.length;
}
