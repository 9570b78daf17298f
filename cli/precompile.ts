import { BUNDLED_KNOWLEDGE_DIR, takeSnapshot } from "../bot/knowledge/files.ts";
import { inspectKnowledge } from "../bot/knowledge/load.ts";
import { writePrecompiled } from "../bot/knowledge/precompiled.ts";
import { isError } from "../bot/knowledge/problems.ts";

// The last step of the build. Broken knowledge must not fail it, or there would be no program to say what is wrong.
const snapshot = takeSnapshot([BUNDLED_KNOWLEDGE_DIR]);
const { knowledge, problems } = inspectKnowledge(snapshot);
if (knowledge && !problems.some(isError)) writePrecompiled(snapshot, knowledge);
else console.error("The bundled knowledge has errors. `podmedic knowledge check` lists them.");
