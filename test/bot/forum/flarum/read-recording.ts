import { readFileSync } from "node:fs";

const TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00/g;

/** What a real Flarum answered; test/fixtures/flarum/README.md says which. Times are moved so that it has just ended. */
export function readRecording(name) {
  const text = readFileSync(new URL(`../../../fixtures/flarum/${name}.jsonl`, import.meta.url), "utf8");
  const shiftMs = Date.now() - Date.parse(JSON.parse(text.slice(0, text.indexOf("\n"))).recordedAt);
  const [scene, ...exchanges] = text
    .replace(TIME, (time) => new Date(Date.parse(time) + shiftMs).toISOString())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { scene, exchanges };
}
