import { readFileSync } from "node:fs";
import { caseRecordSchema } from "../../bot/store/index.ts";

/** Topics as a release with that format of marker left them: posts, claims and records. They are never to be changed. */
export function readReleasedTopics(format) {
  return JSON.parse(
    readFileSync(new URL(`../fixtures/released/topics-format-${format}.json`, import.meta.url), "utf8"),
  );
}

/** A step for `play`, which starts from one of those topics. */
export const released = (format, name) => (talk) => {
  const { posts, claims, cases } = readReleasedTopics(format)[name];
  for (const post of posts) talk.add(post);
  Object.assign(talk.record, { claims, cases: cases.map((stored) => caseRecordSchema.parse(stored)) });
};
