import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeEach, onTestFinished } from "vitest";
import { findProgram } from "./find-program.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const executablePath = findProgram(...NAMES);

/** Gives the calling suite one Chromium and a way to open pages in it. Without Chromium its tests are skipped. */
export function useBrowser(): (url: string, options?: BrowserContextOptions) => Promise<Page> {
  let launching: Promise<Browser> | undefined;
  beforeEach(({ skip }) => skip(!executablePath, `needs one of ${NAMES.join(", ")} on PATH`));
  afterAll(async () => {
    // The default reporter counts skipped tests, and does not say why.
    if (!executablePath) process.stderr.write(`Left out the browser tests: none of ${NAMES.join(", ")} is on PATH.\n`);
    await (await launching)?.close();
  });

  return async (url, options = {}) => {
    launching ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    const page = await (await launching).newPage({ locale: "en-GB", ...options });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(100_000);
    await page.goto(url);
    return page;
  };
}
