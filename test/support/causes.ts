import { cause as causeSchema } from "../../bot/knowledge/format/cause.ts";
import { migrateCause } from "../../bot/knowledge/format/migrate.ts";
import { knowledge } from "./knowledge.ts";

const words = { en: "Some words", zh: "一些文字" };

/** A cause as its file would hold it, with every text filled in. */
export function cause(fields) {
  return { title: words, why: words, fix: [words], check: words, ...fields };
}

/** The bundled knowledge, with these causes in place of its own. */
export function withCauses(causes) {
  const parsed = Object.entries(causes).map(([id, fields]) => [id, migrateCause(causeSchema.parse(fields), knowledge)]);
  return { ...knowledge, causes: new Map(parsed) };
}

export function logOf(...lines) {
  return ["$ kubectl -n cache logs redis-ha-server-0 -c redis", ...lines].join("\n");
}
