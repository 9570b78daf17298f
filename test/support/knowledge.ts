import { BUNDLED_KNOWLEDGE_DIR, loadKnowledge } from "../../bot/knowledge/load.ts";

export const knowledge = loadKnowledge([BUNDLED_KNOWLEDGE_DIR]);
