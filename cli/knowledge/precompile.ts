import { BUNDLED_KNOWLEDGE_DIR, PRECOMPILED_FILE, takeSnapshot, writePrecompiled } from "../../bot/knowledge/index.ts";
import { inspectKnowledge, isError } from "../../bot/knowledge/load/index.ts";

// The last step of the build. Broken knowledge must not fail it, or there would be no program to say what is wrong.
const snapshot = takeSnapshot([BUNDLED_KNOWLEDGE_DIR]);
const { knowledge, problems } = inspectKnowledge(snapshot);
if (knowledge && !problems.some(isError)) writePrecompiled(snapshot, knowledge, PRECOMPILED_FILE);
else console.error("The bundled knowledge has errors. `podmedic knowledge check` lists them.");
