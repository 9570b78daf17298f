import { BUNDLED_KNOWLEDGE_DIR } from "../../bot/knowledge/index.ts";
import { loadKnowledge } from "../../bot/knowledge/load/index.ts";

export const knowledge = loadKnowledge([BUNDLED_KNOWLEDGE_DIR]);
