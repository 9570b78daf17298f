import { crc32, deflateSync, gzipSync } from "node:zlib";
import { escapeUTF8 } from "entities";
import sharp from "sharp";

const [COLUMN, ROW] = [9.63, 21];

type Look = {
  columns: number;
  background: string;
  colour: string;
  box: number;
  selected: number;
  format: "png" | "jpeg" | "webp";
};

/** Draws text as a terminal shows it. `columns` wraps long lines; `box` and `selected` are row numbers. */
export function drawTerminal(text: string, options: Partial<Look> = {}) {
  const {
    columns = 200,
    background = "#1b1d23",
    colour = "#d8dee9",
    box = -1,
    selected = -1,
    format = "png",
  } = options;
  const rows = text.split("\n").flatMap((line) => line.match(new RegExp(`.{1,${columns}}`, "g")) ?? [""]);
  const width = Math.ceil(Math.max(...rows.map((row) => row.length)) * COLUMN) + 24;
  const frame = (at: number, style: string) =>
    `<rect x="8" y="${at * ROW + 9}" width="${(rows[at]?.length ?? 0) * COLUMN + 8}" height="${ROW}" ${style}/>`;
  const drawn = rows.map(
    (row, at) =>
      `${at === selected ? frame(at, `fill="${colour}"`) : ""}
      <text x="12" y="${at * ROW + 25}" fill="${at === selected ? background : colour}" xml:space="preserve">${escapeUTF8(row)}</text>
      ${at === box ? frame(at, 'fill="none" stroke="red" stroke-width="2"') : ""}`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${rows.length * ROW + 18}"
    font-family="DejaVu Sans Mono, monospace" font-size="16"><rect width="100%" height="100%" fill="${background}"/>${drawn.join("")}</svg>`;
  return sharp(Buffer.from(svg)).toFormat(format).toBuffer();
}

/** Soft shapes and grain, and no text. */
export function drawPhoto(width = 1600, height = 1200) {
  const pixels = Buffer.alloc(width * height * 3);
  for (let at = 0; at < pixels.length; at++) {
    const [x, y] = [(at / 3) % width, at / 3 / width];
    pixels[at] = 120 + 70 * Math.sin(x / 90 + (at % 3)) * Math.cos(y / 70) + 25 * Math.sin(at * at);
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } })
    .jpeg()
    .toBuffer();
}

/** A small, valid PNG of any number of black pixels. */
export function makeBlankPng(width: number, height: number): Buffer {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.from([1, 0, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** About 5 MB that unpack to 5 GB. */
export function makeGzipBomb(): Buffer {
  return Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(10_000_000, "a"))));
}
