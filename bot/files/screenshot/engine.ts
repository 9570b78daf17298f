import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createWorker, OEM, PSM, type Worker } from "tesseract.js";

/** One row of the screen. `left` and `right` are in pixels, and `confidence` runs from 0 to 100. */
export type ScreenRow = { text: string; left: number; right: number; confidence: number };

/** Without these, the engine downloads its model and writes it to the working folder. */
const MODEL_OPTIONS = {
  langPath: join(dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng")), "4.0.0_best_int"),
  cacheMethod: "none",
};

let engine: Promise<Worker> | undefined;

export async function recognise(image: Buffer): Promise<ScreenRow[]> {
  engine ??= startEngine();
  const { data } = await (await engine).recognize(image, {}, { text: false, blocks: true });
  const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap(({ lines }) => lines);
  return lines.map(({ text, bbox, confidence }) => ({ text: text.trim(), left: bbox.x0, right: bbox.x1, confidence }));
}

async function startEngine(): Promise<Worker> {
  const worker = await new Promise<Worker>((resolve, reject) => {
    // Without a handler, the engine throws where nothing can catch it.
    createWorker("eng", OEM.LSTM_ONLY, { ...MODEL_OPTIONS, errorHandler: reject }).then(resolve, reject);
  });
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_BLOCK,
    preserve_interword_spaces: "1",
    user_defined_dpi: "300",
    // No terminal shows these, but the engine sees them in a dotted zero or a straight quote.
    tessedit_char_blacklist: "©®é°€£¥¢§«»™‘’“”—",
    // The text is already dark on light, so doubtful rows need no second try in negative.
    tessedit_do_invert: "0",
  });
  return worker;
}
