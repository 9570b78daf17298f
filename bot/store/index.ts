export * from "./case-log.ts";
export { caseRecordSchema } from "./migrate.ts";
export type * from "./port.ts";
export type * from "./reanalyzer.ts";
export * from "./record.ts";
