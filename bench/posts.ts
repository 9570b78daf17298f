import { samples } from "../practice-forum/index.ts";

export const FAILING = { title: samples[0].title, raw: samples[0].raw };
export const UNRELATED = { title: "How do I change the logo?", raw: "We would like our own logo on the sign-in page." };

/** Lines from `make`, up to `bytes` of them. */
export function repeatLines(bytes: number, make: (index: number) => string): string {
  const lines: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(lines.at(-1) ?? "") + 1) lines.push(make(lines.length));
  return lines.join("\n");
}

/** The sample posts one after another, cut at a line's end: prose, tables, events and logs in two languages. */
export function makePost(bytes: number): string {
  const lines = samples.flatMap(({ title, raw, followUp = "" }) => [title, "", raw, followUp].join("\n").split("\n"));
  // Numbers change from one pass to the next, so that remembering a line gains nothing.
  return repeatLines(bytes, (index) => {
    const pass = Math.floor(index / lines.length);
    return (lines[index % lines.length] ?? "").replace(/\b\d+(?=[ms]\b)/g, (age) => String(Number(age) + pass));
  });
}
