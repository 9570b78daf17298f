import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dump } from "js-yaml";
import { cause, logOf } from "./causes.ts";
import { makeFolder } from "./redis.ts";

/** Writes texts and bytes as they are, and anything else as YAML. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : dump(content, { noRefs: true, skipInvalid: true }));
  }
  return folder;
}

export async function folderWith(files) {
  return writeFiles(await makeFolder(), files);
}

/** A post that only `gremlins` explains. */
export const GREMLIN_POST = logOf("1:M 03 Mar 2025 10:02:11.482 # Gremlins ate the keyspace");

export function gremlins(fields = {}) {
  return cause({
    title: { en: "gremlins are at work", zh: "有小妖精捣乱" },
    signals: { eaten: { line: "gremlins ate the keyspace", of: "server" } },
    confirmed: "eaten",
    examples: [
      { is: "confirmed", post: GREMLIN_POST },
      { is: "none", post: logOf("Ready to accept connections") },
    ],
    ...fields,
  });
}
