import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../../bot/knowledge/index.ts";
import { BUNDLED_WEIGHTS_DIR, inspectKnowledge, saveWeights } from "../../bot/knowledge/load/index.ts";

// The last step of the build. Errors in the knowledge must not fail it, or there would be no program to list them.
const { knowledge } = inspectKnowledge(takeSnapshot([BUNDLED_KNOWLEDGE_DIR]));
for (const classifier of knowledge?.statements.values() ?? []) saveWeights(BUNDLED_WEIGHTS_DIR, classifier);
