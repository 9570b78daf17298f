export { describeProblem, isError, isFatal, KnowledgeError, sortProblems, suggest } from "../check/problems.ts";
export { cause as causeSchema } from "../format/cause.ts";
export { id } from "../format/fields.ts";
export { migrateCause } from "../format/migrate.ts";
export { type Entry, isMapping, locate } from "./entries.ts";
export { makeJsonSchemas, SCHEMA_FOLDER, schemaLine } from "./json-schemas.ts";
export { followKnowledge, type KnowledgeState } from "./live.ts";
export { hasOwnSubject, inspectKnowledge, loadKnowledge, requireValid } from "./load.ts";
export { BUNDLED_WEIGHTS_DIR, saveWeights } from "./weights.ts";
